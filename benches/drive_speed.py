#!/usr/bin/env python3
"""Counts the moves a second that a Python bot can make through `glotona drive --brief --keep-open`.

    benches/drive_speed.py PATH/TO/glotona

The peer is `cat`, which shows what the pipes and Python alone allow.
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path
from subprocess import PIPE, Popen

SIDE = 64
MOVES = 300_000


def moves_a_second(level: Path, game_length: int) -> tuple[float, int]:
    """Tours the torus, starting again after `game_length` moves. Also returns the greatest length reached."""
    flags = ["--eggs", "3", "--seed", "1", "--brief", "--keep-open"]
    with Popen([sys.argv[1], "drive", level, *flags], stdin=PIPE, stdout=PIPE) as game:
        assert game.stdin and game.stdout
        lines, pipe = game.stdout, game.stdin.fileno()
        lines.readline()
        state, longest = json.loads(lines.readline()), 0
        started = time.perf_counter()
        for _ in range(MOVES):
            if state["end"] or state["tick"] == game_length:
                os.write(pipe, b"reset\n")
                lines.readline()
                state = json.loads(lines.readline())
            os.write(pipe, b"s\n" if state["tick"] % SIDE == SIDE - 1 else b"d\n")
            state = json.loads(lines.readline())
            longest = max(longest, state["length"])
        return MOVES / (time.perf_counter() - started), longest


def echoes_a_second() -> float:
    with Popen(["cat"], stdin=PIPE, stdout=PIPE, bufsize=0) as cat:
        assert cat.stdin and cat.stdout
        started = time.perf_counter()
        for _ in range(MOVES):
            cat.stdin.write(b"d\n")
            cat.stdout.read(2)
        return MOVES / (time.perf_counter() - started)


def main() -> None:
    peer = echoes_a_second()
    print(f"cat: {peer:,.0f} lines a second")
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder, "open.txt")
        level.write_text(("." * SIDE + "\n") * SIDE)
        level.with_suffix(".toml").write_text('allow = ["no-obstacles"]\n')
        for moves in (100, MOVES):
            rate, longest = moves_a_second(level, moves)
            print(f"games of {moves:,} moves, up to {longest} long: {rate:,.0f} a second, {rate / peer:.2f}x")


if __name__ == "__main__":
    main()
