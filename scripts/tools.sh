# Sourced by the other scripts. Tools go into Cargo's own bin folder, so that plain `trunk` works afterwards.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TRUNK_VERSION=0.21.14
YEW_FMT_VERSION=0.6.3
CARGO_BIN="${CARGO_HOME:-$HOME/.cargo}/bin"
export PATH="$CARGO_BIN:$PWD/tests/browser/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }
has_version() { has "$1" && [ "$("$1" --version | cut -d' ' -f2)" = "$2" ]; }
fail() { echo "$*" >&2; exit 1; }

# conda-forge has a ready build, where compiling takes minutes.
install_trunk() {
    local prefix
    prefix="$(mktemp -d)"
    if has micromamba && micromamba create --quiet --yes --prefix "$prefix/trunk" --channel conda-forge "trunk=$TRUNK_VERSION"; then
        install -m 755 "$prefix/trunk/bin/trunk" "$CARGO_BIN/trunk"
    fi
    rm -rf "$prefix"
    has_version trunk "$TRUNK_VERSION" || cargo install --force --locked trunk --version "$TRUNK_VERSION"
}

need_build_tools() {
    has rustup || fail "Rust is missing. Install it from https://rustup.rs and run this again."
    mkdir -p "$CARGO_BIN"
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || rustup target add wasm32-unknown-unknown
    has_version trunk "$TRUNK_VERSION" || install_trunk
    # The tool must be exactly the library's version.
    local version
    version="$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')"
    has_version wasm-bindgen "$version" || cargo install --force wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

need_system_packages() {
    [ $# -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ] || ! has apt-get; then
        fail "Missing: $*. On Debian, run: sudo apt-get install $*"
    fi
    apt-get update --quiet
    DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes "$@"
}

need_node_tools() {
    has npm || need_system_packages nodejs npm
    [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] || npm ci --prefix tests/browser
}

need_browser_tools() {
    local missing=()
    [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || missing+=(chromium)
    [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || missing+=(firefox-esr)
    need_system_packages ${missing[@]+"${missing[@]}"}
    need_node_tools
}

need_format_tools() {
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
    # It runs for a second, so an optimised build would only take longer to install.
    has yew-fmt || cargo install --debug yew-fmt --version "$YEW_FMT_VERSION"
    need_node_tools
}

# The tests run students' programs, and the benchmarks have baselines in C.
need_exercise_tools() {
    local missing=()
    has gcc || missing+=(gcc)
    has python3 || missing+=(python3)
    need_system_packages ${missing[@]+"${missing[@]}"}
}
