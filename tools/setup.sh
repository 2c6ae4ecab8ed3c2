# shellcheck shell=bash
# What ./play, ./test and the checks share: installing what is missing, and building.
# They source this from the top of the checkout.

build_packages=(g++ cmake ninja-build pkg-config libboost1.81-dev libfmt-dev nlohmann-json3-dev)

say() { echo "== $*" >&2; }

fail() {
  echo "$*" >&2
  exit 1
}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ ^installed ]]; }

# install_packages NAME...: those of these Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "There is no apt here. If the build fails, install your system's equivalents of: $*"
    return
  fi
  local package missing=() as_root=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0

  say "Installing with apt: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      fail "There is no sudo here. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  # One unreachable source fails the update, though the rest may have all that we need.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_for_desktop() {
  install_packages "${build_packages[@]}" libcli11-dev libicu-dev libsdl2-dev libcairo2-dev \
    libpango1.0-dev libpixman-1-dev libglib2.0-dev libx11-dev fonts-mplus libboost-url1.81-dev \
    libssl-dev ca-certificates libzip-dev libzstd-dev libexpat1-dev libsqlite3-dev \
    libgdk-pixbuf-2.0-dev webp-pixbuf-loader
}

install_for_server() {
  install_for_desktop
  install_packages libpq-dev
}

install_node_modules() {
  # Other builds of Node come with an npm of their own, which Debian's would clash with.
  command -v npm >/dev/null || install_packages nodejs npm ca-certificates
  local installed=node_modules/.installed-lock.json
  cmp -s package-lock.json "$installed" && return
  say "Installing with npm, into node_modules/: the packages in package.json"
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
  cp package-lock.json "$installed"
}

install_for_web() {
  install_packages "${build_packages[@]}" emscripten
  install_node_modules
}

install_for_unit_tests() {
  install_for_server
  install_packages libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
}

# configure PRESET [OPTION...]
configure() {
  local options=()
  if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  cmake --preset "$@" "${options[@]}" --log-level=WARNING >/dev/null
}

# One a core, as long as each has a gigabyte of memory.
jobs_that_fit() {
  awk -v cores="$(nproc)" '/^MemTotal/ { gb = int($2 / 2^20) + 1; print (gb < cores ? gb : cores) }' \
    /proc/meminfo
}

# build FOLDER [TARGET...] and run_unit_tests FOLDER, both in build/FOLDER.
build() { ninja -C "build/$1" -j "$(jobs_that_fit)" "${@:2}"; }
run_unit_tests() {
  ctest --test-dir "build/$1" -j "$(jobs_that_fit)" --output-on-failure --no-tests=error
}

# build_web TARGET...
build_web() {
  say "Building the web page"
  configure web
  build wasm "$@"
}

build_for_windows() {
  install_packages "${build_packages[@]}" libcli11-dev g++-mingw-w64-x86-64-posix
  say "Building tsumeru-cli.exe"
  configure windows -DTSUMERU_WERROR="${TSUMERU_WERROR:-OFF}"
  build windows tsumeru-cli
}
