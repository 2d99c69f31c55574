# shellcheck shell=bash
# Sourced by the other scripts: makes sure that the packages they need are there.

# Whether the system has what a Debian package supplies, however it was installed.
has_package() {
  if [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; then
    return 0
  fi
  case $1 in
    g++) command -v "${CXX:-c++}" ;;
    # Make will do, though it keeps fewer cores busy.
    ninja-build) command -v ninja || { ! can_install && command -v make; } ;;
    nodejs) command -v node ;;
    libicu-dev) has_header unicode/uchar.h || pkg-config --exists icu-uc ;;
    libboost-dev) has_header boost/spirit/home/x3.hpp ;;
    libhwy-dev) has_header hwy/highway.h ;;
    libcli11-dev) has_header CLI/CLI.hpp ;;
    libtomlplusplus-dev) has_header toml++/toml.h ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    doctest-dev) has_header doctest/doctest.h ;;
    libcairo2-dev) pkg-config --exists cairo ;;
    libpango1.0-dev) pkg-config --exists pangocairo ;;
    # Any font will do.
    fonts-open-sans | fonts-dejavu-core) ! can_install && [[ -n $(fc-list) ]] ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

has_header() {
  local prefix prefixes
  IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}:/usr:/usr/local:/opt/homebrew:/opt/local"
  for prefix in "${prefixes[@]}"; do
    [[ -n $prefix && -f $prefix/include/$1 ]] && return 0
  done
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ -
}

describe_package() {
  case $1 in
    g++) echo "a C++20 compiler" ;;
    ninja-build) echo "Ninja or Make" ;;
    libicu-dev) echo "ICU" ;;
    libboost-dev) echo "the Boost headers" ;;
    libhwy-dev) echo "Highway" ;;
    libcli11-dev) echo "CLI11" ;;
    libtomlplusplus-dev) echo "toml++" ;;
    nlohmann-json3-dev) echo "nlohmann-json" ;;
    doctest-dev) echo "doctest" ;;
    libcairo2-dev) echo "Cairo" ;;
    libpango1.0-dev) echo "Pango" ;;
    fonts-open-sans | fonts-dejavu-core) echo "a font" ;;
    *) echo "$1" ;;
  esac
}

can_install() {
  command -v apt-get && { ((EUID == 0)) || command -v sudo; }
} >/dev/null

# Installs those of the named Debian packages that are missing. Where it cannot, it lists them and fails.
require_packages() {
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300
    -o Acquire::Retries=3)
  for package in "$@"; do
    has_package "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if can_install; then
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    echo "Installing ${missing[*]}" >&2
    # One broken source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 && return 0
  fi
  echo "Install these, then run this command again:" >&2
  for package in "${missing[@]}"; do
    printf '  %-20s (on Debian: %s)\n' "$(describe_package "$package")" "$package" >&2
  done
  return 1
}

BUILD_PACKAGES=(g++ ninja-build cmake pkg-config libicu-dev libboost-dev libhwy-dev libcli11-dev
  nlohmann-json3-dev doctest-dev libcairo2-dev libpango1.0-dev fonts-open-sans
  fonts-dejavu-core libtomlplusplus-dev esbuild)

# shellcheck disable=SC2034 # For scripts/lint and .ci/run.
LINT_PACKAGES=(git python3 clang-format shellcheck flake8 mypy clang clang-tidy libclang-rt-dev)

# Also has CMake use Ninja where there is one, since Make may be missing.
require_build_tools() {
  require_packages "${BUILD_PACKAGES[@]}"
  if command -v ninja >/dev/null; then
    export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
  fi
}
