# Sourced by the other scripts. It needs no root: tools go into Cargo's own bin folder, where plain `trunk` finds them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TRUNK_VERSION=0.21.14
YEW_FMT_VERSION=0.6.3
RUFF_VERSION=0.17.8
MYPY_VERSION=2.5.0
# The tool must be exactly the library's version.
BINDGEN_VERSION="$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)".*/\1/p')"
# Where the tools' makers publish them. Set it to a mirror, or to nothing on a closed network.
TOOL_RELEASES="${TOOL_RELEASES-https://github.com}"

CARGO_BIN="${CARGO_HOME:-$HOME/.cargo}/bin"
export PATH="$CARGO_BIN:$PWD/tests/browser/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }
has_version() { has "$1" && [ "$("$1" --version | cut -d' ' -f2 | tr -d '\r')" = "$2" ]; }
fail() { echo "$*" >&2; exit 1; }

# The name under which ready-made builds for this machine are published.
platform() {
    local processor
    processor="$(uname -m | sed 's/arm64/aarch64/')"
    case "$(uname -s)" in
        Linux) echo "$processor-unknown-linux-musl" ;;
        Darwin) echo "$processor-apple-darwin" ;;
        *) echo x86_64-pc-windows-msvc ;;
    esac
}

# unpack_release PATH FOLDER
unpack_release() {
    [ -n "$TOOL_RELEASES" ] || return 1
    curl --fail --silent --show-error --location --connect-timeout 10 --output "$2/archive" "$TOOL_RELEASES/$1" || return
    case "$1" in
        *.zip) unzip -q "$2/archive" -d "$2" ;;
        *) tar -xzf "$2/archive" -C "$2" ;;
    esac
}

# unpack_conda PACKAGE FOLDER
unpack_conda() { has micromamba && micromamba create --quiet --yes --channel conda-forge --prefix "$2/conda" "$1"; }

# install_ready_made TOOL VERSION UNPACKER SOURCE. It fails unless that version then runs.
install_ready_made() {
    local folder
    folder="$(mktemp -d)"
    if "$3" "$4" "$folder"; then
        find "$folder" -type f \( -name "$1" -o -name "$1.exe" \) -exec install -m 755 {} "$CARGO_BIN" \;
    fi
    rm -rf "$folder"
    hash -r
    has_version "$1" "$2"
}

# These tools run for seconds, so optimising them fully would cost more time than it saves.
compile() {
    echo "Found no ready-made $1. Compiling it takes a few minutes." >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL="${TOOL_OPT_LEVEL:-1}" CARGO_PROFILE_RELEASE_LTO=off cargo install --force "$@"
}

need_trunk() {
    local archive
    archive="trunk-$(platform).tar.gz"
    [[ "$archive" != *windows* ]] || archive="${archive%.tar.gz}.zip"
    has_version trunk "$TRUNK_VERSION" && return
    install_ready_made trunk "$TRUNK_VERSION" unpack_release "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/$archive" && return
    install_ready_made trunk "$TRUNK_VERSION" unpack_conda "trunk=$TRUNK_VERSION" && return
    # Without this macro, the libdeflate that Trunk locks asks for a processor feature that GCC 16 no longer knows.
    CFLAGS="${CFLAGS:-} -D__EVEX512__" compile trunk --version "$TRUNK_VERSION" --locked
}

need_wasm_bindgen() {
    local path
    path="wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$(platform).tar.gz"
    has_version wasm-bindgen "$BINDGEN_VERSION" && return
    install_ready_made wasm-bindgen "$BINDGEN_VERSION" unpack_release "$path" && return
    compile wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen
}

need_wasm_target() {
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || rustup target add wasm32-unknown-unknown
}

need_rust() {
    has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
    mkdir -p "$CARGO_BIN"
}

need_build_tools() { need_rust && need_wasm_target && need_trunk && need_wasm_bindgen; }

# build.rs and scripts/after-trunk read SPLIT_APP.
build_site() { SPLIT_APP=1 trunk build --release --locked "$@"; }

# need_component COMMAND COMPONENT
need_component() { cargo "$1" --version >/dev/null 2>&1 || rustup component add "$2"; }

need_yew_fmt() { need_component fmt rustfmt && { has yew-fmt || cargo install --debug yew-fmt --version "$YEW_FMT_VERSION"; }; }

NODE_ADVICE="Install Node.js 20 or later from https://nodejs.org."
has_recent_node() { has npm && [ "$(node --print 'parseInt(process.versions.node)')" -ge 20 ]; }

need_node_tools() {
    has_recent_node || return
    [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] || npm ci --prefix tests/browser
}

PYTHON_ADVICE="Install Python 3.10 or later, with its venv module."
PYTHON_TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/common-programs/ruff-$RUFF_VERSION-mypy-$MYPY_VERSION"
PYTHON_SOURCES=(assets/python crates/homework/src/python src/pages/write/starters)

need_python_tools() {
    [ -x "$PYTHON_TOOLS/bin/mypy" ] && return
    has python3 && python3 -m venv "$PYTHON_TOOLS" &&
        "$PYTHON_TOOLS/bin/pip" install --quiet --disable-pip-version-check "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION"
}

# ruff format|check ARGUMENT...
ruff() { "$PYTHON_TOOLS/bin/ruff" "$@" --quiet --no-cache --config assets/python/ruff.toml "${PYTHON_SOURCES[@]}"; }

# has_browser chromium|firefox|webkit
has_browser() { node tests/browser/support/installed.js "$1"; }

format_rust() { RUSTFMT=yew-fmt cargo fmt --all "$@" -- --config 'yew.html_flavor="Ext"'; }
format_web() { prettier "$1" --log-level warn --print-width 120 'assets/**/*.js' style 'crates/**/*.css' benches/*.js 'tests/browser/**/*.js'; }
