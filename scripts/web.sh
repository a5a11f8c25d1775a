#!/usr/bin/env bash
# Builds target/dist/glotona.html, the whole game in one file, and prints its path.
#
#   scripts/web.sh [SOURCE]
#
# With a SOURCE, the page opens with those levels. A copy without them goes into the user's folder, as the template
# for `glotona page`.
set -euo pipefail
source=${1:-}
if [[ -e $source ]]; then source=$(realpath "$source"); fi
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}
wasm=wasm32-unknown-unknown
work=$target/web-page
page=$target/dist/glotona.html
mkdir -p "$work" "$target/dist"

if [[ ! -d $(rustc --print target-libdir --target $wasm) ]] && ! rustup target add $wasm; then
    echo "error: this Rust has no standard library for $wasm; docs/browser.md says how to get it" >&2
    exit 1
fi

# The flag overrides the profiles' choice for each dependency, so that every crate is optimised for size.
CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C opt-level=z" \
    cargo build --locked --profile web --no-default-features --target $wasm --bin glotona
bundle=(--quiet --locked --manifest-path packaging/web/bundle/Cargo.toml --target-dir "$target/web-bundle")
cargo build "${bundle[@]}" --lib --release --target $wasm
cargo run "${bundle[@]}" -- "$target/$wasm/web/glotona.wasm" "$target/web-bundle/$wasm/release/unpacker.wasm" \
    "$work" "$page"

home=${GLOTONA_HOME:-${APPDATA:-${XDG_DATA_HOME:-$HOME/.local/share}}/glotona}
{ mkdir -p "$home" && cp "$page" "$home/.glotona.html" && mv "$home/.glotona.html" "$home/glotona.html"; } ||
    echo "warning: $home has no copy of the page, so glotona page will need --template" >&2

if [[ -n $source ]]; then
    cargo run --quiet --locked --no-default-features -- page "$source" --template "$page" --output "$page" >&2
fi
echo "$page"
