# shellcheck shell=bash
# Sourced, after packages.sh, by the scripts that compile ICU into the library (see cmake/CutIcu.cmake).

# Copies apt's sources into a folder, as sources of source packages.
list_source_archives() {
  local file list parts
  eval "$(apt-config shell list Dir::Etc::sourcelist/f parts Dir::Etc::sourceparts/d)"
  for file in "$list" "$parts"*.list "$parts"*.sources; do
    [[ -f $file ]] || continue
    sed -E -e '/^\s*deb-src\s/d' -e 's/^\s*deb\s/deb-src /' -e 's/^Types:.*/Types: deb-src/' "$file" >"$1/${file##*/}"
  done
}

# Unpacks ICU's source into a folder. apt works on lists of its own, so the system stays as it is.
unpack_icu_source() (
  work=$(mktemp -d "$1.XXXXXX") || exit
  trap 'rm -rf "$work"' EXIT
  cd "$work" && mkdir -p sources lists/partial icu || exit
  list_source_archives sources
  apt=(apt-get -q -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$work/sources"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)" -o Acquire::Retries=3)
  # One broken source fails the update, though the others may have ICU.
  "${apt[@]}" update || true
  "${apt[@]}" source --download-only icu || exit
  for archive in icu_*.orig.tar.{gz,xz}; do
    [[ -f $archive ]] || continue
    tar -xf "$archive" -C icu --strip-components=1 --wildcards --no-wildcards-match-slash \
      '*/source/common' '*/source/i18n' '*/source/data/in' && mv -T icu "$1"
    exit
  done
  exit 1
)

# Exports WORDCOVER_ICU_SOURCE: the folder that the user named in it, or else build/icu, which is fetched once.
require_icu_source() {
  require_packages icu-devtools
  local folder=${WORDCOVER_ICU_SOURCE:-$PWD/build/icu}
  if [[ -z ${WORDCOVER_ICU_SOURCE:-} && ! -d $folder ]]; then
    mkdir -p build
    if ! command -v apt-get >/dev/null || ! unpack_icu_source "$folder" >&2; then
      echo "apt did not give ICU's source. Unpack a release of ICU4C (icu4c-*-src.tgz)," \
        "and name its folder in WORDCOVER_ICU_SOURCE." >&2
      return 1
    fi
  fi
  WORDCOVER_ICU_SOURCE=$(realpath "$folder")
  export WORDCOVER_ICU_SOURCE
}
