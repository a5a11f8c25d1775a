#!/usr/bin/env python3
"""A small bot over `glotona drive`: it takes a shortest open way to the lowest egg.

    examples/bot.py [SOURCE] [--seed N] [--record FILE]

The arguments go to `glotona drive`. GLOTONA names the program, if it is not on the path.
"""

import json
import os
import sys
from collections import deque
from subprocess import PIPE, Popen
from typing import Any

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
MAX_TICKS = 10_000


def choose(rows: list[str], state: dict[str, Any]) -> str:
    snake = [(x, y) for x, y in state["snake"]]
    egg = tuple(state["eggs"][0]["at"])
    seen, first_move = set(snake), ""
    queue = deque([(snake[0], first_move)])
    while queue:
        (x, y), first_move = queue.popleft()
        if (x, y) == egg:
            break
        for heading, (dx, dy) in STEPS.items():
            near = (x + dx) % len(rows[0]), (y + dy) % len(rows)
            if near not in seen and rows[near[1]][near[0]] == ".":
                seen.add(near)
                queue.append((near, first_move or heading))
    # With no way to the egg, this leads to the farthest open cell.
    return first_move


def main() -> int:
    command = [os.environ.get("GLOTONA", "glotona"), "drive", *sys.argv[1:]]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as game:
        assert game.stdin and game.stdout
        level = json.loads(game.stdout.readline() or "null")
        for line in game.stdout:
            state = json.loads(line)
            if state["end"] or state["tick"] == MAX_TICKS:
                end = state["end"] or "unfinished"
                print(f"{state['score']} points in {state['tick']} moves ({end})")
                game.stdin.close()
            else:
                print(choose(level["rows"], state), file=game.stdin, flush=True)
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
