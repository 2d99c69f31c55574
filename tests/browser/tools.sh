# shellcheck shell=bash
# Sourced from the project's root: installs the browsers, and puts biome and tsc on the path. CHROMIUM and FIREFOX
# name the browsers, if they are not `chromium` and `firefox-esr`.
source scripts/packages.sh

[[ -n ${CHROMIUM:-} ]] || require_packages chromium
[[ -n ${FIREFOX:-} ]] || require_packages firefox-esr
require_packages nodejs npm esbuild
CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
FIREFOX=$(command -v "${FIREFOX:-firefox-esr}")
export CHROMIUM FIREFOX
npm ci --prefix tests/browser --no-audit --no-fund --ignore-scripts
PATH=$PWD/tests/browser/node_modules/.bin:$PATH
