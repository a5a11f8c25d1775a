#!/usr/bin/env bash
# Type-checks the game for Windows and macOS. It links and runs nothing.
#
# It needs each target's standard library, from `rustup target add TARGET`, or from conda-forge:
#   micromamba create -p /tmp/rust -c conda-forge rust rust-std-x86_64-pc-windows-msvc rust-std-aarch64-apple-darwin
#   PATH=/tmp/rust/bin:$PATH scripts/check-other-systems.sh
# Arguments go to cargo.
set -euo pipefail
cd "$(dirname "$0")/.."

for target in x86_64-pc-windows-msvc aarch64-apple-darwin; do
    if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
        echo "error: this Rust has no standard library for $target; the top of $0 says how to get it" >&2
        exit 1
    fi
    cargo check --locked --target "$target" "$@"
    echo "ok: $target"
done
