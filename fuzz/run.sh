#!/usr/bin/env bash
# Fuzzes each reader in turn, on stable Rust. Needs a C++ compiler, for libFuzzer.
#
#   fuzz/run.sh SECONDS [TARGET...]     (default: every target; 0 seconds only builds)
#
# What is learnt stays in fuzz/corpus. A finding goes in fuzz/artifacts/TARGET: once it is fixed, move it to
# tests/seeds/TARGET, where `cargo test` replays it.
set -euo pipefail
cd "$(dirname "$0")"
seconds=${1:?usage: fuzz/run.sh SECONDS [TARGET...]}
shift
if (($# == 0)); then
    for source in fuzz_targets/*.rs; do set -- "$@" "$(basename "$source" .rs)"; done
fi

# The flags of `cargo fuzz build -s none`. Naming the target keeps them from build scripts.
host=$(rustc --print host-tuple)
coverage=(level=4 inline-8bit-counters pc-table trace-compares)
[[ -f Cargo.lock ]] || cp ../Cargo.lock .
RUSTFLAGS="--cfg fuzzing -Cpasses=sancov-module ${coverage[*]/#/-Cllvm-args=-sanitizer-coverage-}" \
    CARGO_BUILD_BUILD_DIR=$PWD/target cargo build --quiet --release --target "$host" --target-dir target
((seconds > 0)) || exit 0

status=0
for target in "$@"; do
    mkdir -p "corpus/$target" "artifacts/$target"
    folders=("corpus/$target" ../tests/golden/formats)
    if [[ -d ../tests/seeds/$target ]]; then folders+=("../tests/seeds/$target"); fi
    log=target/$target.log
    if RAYON_NUM_THREADS=1 "target/$host/release/$target" -max_total_time="$seconds" -timeout=20 \
        -rss_limit_mb=1024 -malloc_limit_mb=300 -artifact_prefix="artifacts/$target/" "${folders[@]}" >"$log" 2>&1; then
        echo "$target: $(grep DONE "$log")"
    else
        echo "$target: FAILED, see fuzz/$log"
        status=1
    fi
done
exit $status
