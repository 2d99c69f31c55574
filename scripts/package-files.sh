# shellcheck shell=bash
# Sourced by the scripts that build a package: what each holds besides code.

project_version() {
  sed -nE 's/^project\(wordcover VERSION ([0-9.]+).*/\1/p' CMakeLists.txt
}

# Copies LICENSE and licenses/ into a folder, with the terms of each language pack and the texts that they name.
copy_licences() {
  local manifest name
  mkdir -p "$1/licenses/languages"
  cp LICENSE "$1"
  cp licenses/{boost,highway,icu,nlohmann-json}.txt "$1/licenses"
  cp wordlists/licenses/*.txt "$1/licenses/languages"
  for manifest in languages/*/pack*.txt; do
    name=${manifest#languages/}
    cp "$manifest" "$1/licenses/languages/${name/\//-}"
  done
}
