#!/usr/bin/env bash
# Runs the Windows build under Wine: its commands, the referees, the shared levels and its window.
#
# The argument is the zip that scripts/windows.sh made. It needs Debian's wine, wine64, gcc-mingw-w64-x86-64-win32,
# unzip, xvfb, openbox and xdotool. The referees and the levels come from GLOTONA_SHARED, by default ../shared.
set -euo pipefail
zip=$(realpath "$1")
cd "$(dirname "$0")/.."
project=$PWD
shared=$(realpath "${GLOTONA_SHARED:-../shared}")

work=$(mktemp -d)
cd "$work"
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export GLOTONA_HOME=$work/home GLOTONA_PRESENTER=softbuffer
desktop=()
clean_up() {
    wineserver -k || true
    kill "${desktop[@]}" || true
    rm -rf "$work"
}
trap clean_up EXIT

step() { printf '\n== %s\n' "$*"; }

fail() {
    echo "error: $*" >&2
    exit 1
}

# Runs a command again and again until it succeeds, for at most a minute.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.2
    done
}

step "setting up Wine"
Xvfb -displayfd 1 -nolisten tcp -screen 0 800x600x24 >display 2>/dev/null &
desktop+=($!)
wait_until test -s display
DISPLAY=:$(<display)
export DISPLAY
openbox >/dev/null 2>&1 &
desktop+=($!)
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init >/dev/null 2>&1
# Wine 8 lacks the library from which Rust takes random numbers.
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[[ -f $dll ]] || x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'END'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T length) { return SystemFunction036(data, length); }
END
unzip -qj "$zip"
printf '#!/bin/sh\nexec wine "%s/glotona.exe" "$@"\n' "$work" >glotona
chmod +x glotona

step "wildcards"
cp "$project"/levels/0[12]-*.png .
[[ $(./glotona check '0*.png' | grep -c '^0[12]-') == 2 ]] || fail "check did not expand 0*.png"

# Lists the game's windows, and succeeds if there are this many.
has_windows() {
    mapfile -t windows < <(xdotool search --onlyvisible --name '^Glotona$')
    ((${#windows[@]} == $1))
}

has_best_replays() {
    mapfile -t best < <(compgen -G 'home/replays/best-*')
    ((${#best[@]} == $1))
}

# Space starts the run in window number $1. It also resumes a run that a busy machine has made pause.
plays_to_the_end() {
    xdotool windowactivate --sync "${windows[$1 - 1]}" sleep 1 key space sleep 4
    has_best_replays "$1"
}

close_windows() {
    for window in "${windows[@]}"; do
        xdotool windowactivate --sync "$window" key alt+F4
    done
    for copy in "$@"; do
        wait "$copy" || fail "the game ended with status $?"
    done
}

step "two copies keep their scores"
# Each level is a ring that the snake fills without being steered.
copies=()
for ring in ..... ......; do
    printf '%s\n' "${ring//./#}" "$ring" "${ring//./#}" >"ring${#ring}.txt"
    wine 'Play Glotona.exe' play "ring${#ring}.txt" --eggs 1 --speed 20 &
    copies+=($!)
done
wait_until has_windows 2
sleep 3
for count in 1 2; do
    wait_until plays_to_the_end "$count"
done
close_windows "${copies[@]}"
scores=$(od -An -v -tx1 home/scores.bin | tr -d ' \n')
for replay in "${best[@]}"; do
    ./glotona replay "$replay" --json >/dev/null
    [[ $scores == *$(basename "$replay" | cut -d- -f2)* ]] || fail "scores.bin lacks the level of $replay"
done

# This is only reported, because the window always spins under Wine 8. docs/install.md says why.
step "how often a still window wakes"
wine 'Play Glotona.exe' edit ring5.txt &
copy=$!
wait_until has_windows 1
sleep 5
wakes() { awk '/^voluntary_ctxt_switches/ { print $2 }' "/proc/$(xdotool getwindowpid "${windows[0]}")/status"; }
before=$(wakes)
sleep 2
count=$(($(wakes) - before))
echo "The main thread woke $count times in two seconds."
close_windows "$copy"

step "the referees, and the shared levels"
# The referees' random levels have thousands of warnings, so what the game says is shown only on a failure.
for tool in referee mode_referee check_levels; do
    python3 -B "$shared/tools/$tool.py" "$work/glotona" 2>"$tool.log" ||
        { tail -n 20 "$tool.log" >&2 && fail "$tool.py failed"; }
done
echo "ok: the Windows build passes under Wine"
