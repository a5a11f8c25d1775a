#!/usr/bin/env bash
# Prints the notices that the libraries' licences ask to travel with a binary and the page. Arguments go to
# `cargo tree`, for the binary.
set -euo pipefail
cd "$(dirname "$0")/.."

# Prints a crate's licence files. If it was published without any, prints the standard text of its licence.
licence_text() {
    local crate=$1 licence=$2 folders text
    folders=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate")
    text=$(find "${folders[0]}" -maxdepth 1 -type f \
        \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +)
    if [[ -n $text ]]; then
        printf '%s\n' "$text"
        return
    fi
    echo "The crate has no licence file. Its manifest gives:"
    awk '/^authors/ { on = 1 } on { print } /\]$/ { on = 0 }' "${folders[0]}/Cargo.toml"
    case $licence in
    *' AND '*) return 1 ;;
    *Apache-2.0*) cat LICENSE-APACHE ;;
    *CC0-1.0*) echo "Its authors have put it in the public domain: https://creativecommons.org/publicdomain/zero/1.0/" ;;
    *BSL-1.0*) echo "The Boost Software License asks for no notice with a binary: https://www.boost.org/LICENSE_1_0.txt" ;;
    *MIT*) sed -n '/^Permission/,$p' LICENSE-MIT ;;
    *) return 1 ;;
    esac
}

crates() {
    cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l}' "$@"
}

{
    crates "$@"
    crates --target wasm32-unknown-unknown --no-default-features
    crates --target wasm32-unknown-unknown --manifest-path packaging/web/bundle/Cargo.toml
} | sort -u |
    while read -r crate version licence; do
        [[ $crate == glotona* ]] && continue
        printf '\n==== %s %s: %s\n\n' "$crate" "$version" "$licence"
        licence_text "$crate-${version#v}" "$licence" || {
            echo "error: $crate $version has no licence file, and $0 has no text for $licence" >&2
            exit 1
        }
    done

printf '\n==== SDL_GameControllerDB: Zlib\n\n'
sed -n '/^# Copyright/,$s/^# \?//p' src/platform/gamepad/layouts.txt
