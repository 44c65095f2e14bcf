# shellcheck shell=bash
# Functions that install whatever is missing. Sourced by ./dev, from the repository's root.

toolchain=$PWD/.toolchain
micromamba_release=2.9.0-0

fail() {
  echo "dev: $*" >&2
  exit 1
}

download_micromamba() {
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) fail "there is no micromamba for $(uname -sm)" ;;
  esac
  local releases=${HATCHERY_GITHUB:-https://github.com}/mamba-org/micromamba-releases/releases
  local url=$releases/download/$micromamba_release/micromamba-$platform
  local expected found
  echo "Downloading micromamba $micromamba_release"
  mkdir -p "$(dirname "$1")"
  if ! { curl -fsSL -o "$1.part" "$url" && expected=$(curl -fsSL "$url.sha256"); }; then
    fail "cannot download $url; put micromamba on PATH and try again"
  fi
  found=$(sha256sum "$1.part" 2>/dev/null || shasum -a 256 "$1.part")
  [[ ${found:0:64} == "${expected:0:64}" ]] || fail "$url does not match its checksum"
  chmod +x "$1.part"
  mv "$1.part" "$1"
}

run_micromamba() {
  if command -v micromamba >/dev/null; then
    micromamba "$@"
  else
    local program=$toolchain/micromamba/$micromamba_release
    [[ -x $program ]] || download_micromamba "$program"
    MAMBA_ROOT_PREFIX=$toolchain/micromamba "$program" "$@"
  fi
}

# Makes .toolchain/NAME satisfy a conda environment file. An existing prefix is updated in place.
need_prefix() {
  local prefix=$toolchain/$1 file=$2 action=create
  if cmp -s "$file" "$prefix/installed.yml"; then return; fi
  if [[ -d $prefix/conda-meta ]]; then action=install; fi
  echo "Installing what $file lists into .toolchain/$1"
  run_micromamba "$action" --yes --quiet --prefix "$prefix" --file "$file"
  cp "$file" "$prefix/installed.yml"
}

need_toolchain() {
  need_prefix env environment.yml
  export PATH=$toolchain/env/bin:$PATH
}

need_web_toolchain() {
  need_toolchain
  need_prefix binaryen scripts/binaryen.yml
  if cmp -s package-lock.json node_modules/.installed.json; then return; fi
  npm ci --loglevel=error --ignore-scripts --include=dev --no-dry-run
  cp package-lock.json node_modules/.installed.json
}

# Installs Debian packages if it may. Otherwise prints the command and fails.
install_packages() {
  if [[ $(id -u) == 0 ]] && command -v apt-get >/dev/null; then
    echo "Installing $*"
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
  else
    echo "dev: system packages are missing. On Debian or Ubuntu, run: sudo apt-get install $*" >&2
    return 1
  fi
}

need_graphics_driver() {
  compgen -G '/usr/share/glvnd/egl_vendor.d/*.json' >/dev/null ||
    install_packages libegl-mesa0 libgl1-mesa-dri
}

# What an installed hatch loads in place of the toolchain's copies.
need_system_gles() {
  compgen -G '/usr/lib/*/libGLESv2.so.2' >/dev/null || install_packages libegl1 libgles2
}

need_browser() {
  command -v chromium >/dev/null || install_packages chromium
}

# Firefox has no WebGL without a display, hence Xvfb.
need_firefox() {
  need_prefix geckodriver scripts/geckodriver.yml
  if command -v firefox-esr >/dev/null && command -v xvfb-run >/dev/null; then return; fi
  install_packages firefox-esr xvfb xauth libegl1 libgl1 libpci3
}

need_admesh() {
  command -v admesh >/dev/null || install_packages admesh
}

need_imagemagick() {
  [[ -x /usr/bin/mogrify ]] || install_packages imagemagick
}

need_blender() {
  command -v blender >/dev/null || install_packages blender python3-numpy
}
