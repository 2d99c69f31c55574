# shellcheck shell=bash
# Sourced, after packages.sh, by the scripts that cross-compile.

# Sets CROSS_HEADERS to a prefix for CMAKE_FIND_ROOT_PATH that has only our header-only libraries.
# A cross compiler must not see /usr/include itself, which also holds the host's C library.
require_cross_headers() {
  CROSS_HEADERS=$PWD/build/headers
  mkdir -p "$CROSS_HEADERS"/{include,lib/cmake,share/cmake}
  local name
  for name in boost hwy nlohmann CLI doctest toml++; do
    [[ ! -d /usr/include/$name ]] || ln -sfT "/usr/include/$name" "$CROSS_HEADERS/include/$name"
  done
  # Their CMake packages, which must find the headers from their new place.
  for name in share/cmake/nlohmann_json share/cmake/CLI11 lib/cmake/doctest; do
    [[ -d /usr/$name && ! -d $CROSS_HEADERS/$name ]] || continue
    cp -r "/usr/$name" "$CROSS_HEADERS/$name"
    # shellcheck disable=SC2016
    sed -i 's|_PREFIX "/usr")|_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../..")|' "$CROSS_HEADERS/$name"/*.cmake
  done
}
