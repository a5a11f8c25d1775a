#!/usr/bin/env python3
"""A small bot: it takes a shortest open path to the lowest egg.

    examples/bot.py [SOURCE] [--seed N] [--record FILE]

plays alone. The arguments go to `glotona drive`, and GLOTONA names the program if it is not on the path.

    glotona versus --player 'exec:python3 examples/bot.py --player' --player normal

plays in versus, where the game starts the bot. Add `--games 100` for a tournament with no window, or put
`human` in place of `normal` to play against it.
"""

import json
import os
import sys
from collections import deque
from subprocess import PIPE, Popen

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
MAX_TICKS = 10_000


def choose(rows: list[str], head: list[int], bodies: list[list[int]], egg: list[int]) -> str:
    """Returns the first move of a breadth-first search from the head to the egg."""
    seen = {(x, y) for x, y in bodies}
    first_move = "-"
    queue = deque([(head[0], head[1], first_move)])
    while queue:
        x, y, first_move = queue.popleft()
        if [x, y] == egg:
            break
        for heading, (dx, dy) in STEPS.items():
            near = (x + dx) % len(rows[0]), (y + dy) % len(rows)
            if near not in seen and rows[near[1]][near[0]] == ".":
                seen.add(near)
                queue.append((*near, heading if first_move == "-" else first_move))
    # With no path to the egg, this leads to the farthest open cell.
    return first_move


def play_alone(arguments: list[str]) -> int:
    command = [os.environ.get("GLOTONA", "glotona"), "drive", *arguments]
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
                move = choose(level["rows"], state["snake"][0], state["snake"], state["eggs"][0]["at"])
                print(state["tick"], move, file=game.stdin, flush=True)
    return game.returncode


def play_in_versus() -> int:
    level = json.loads(sys.stdin.readline())
    for line in sys.stdin:
        state = json.loads(line)
        body = state["snakes"][level["you"]]["body"]
        # A state needs no answer if the round is over or the snake is off the field.
        if body and not state["end"]:
            bodies = [cell for snake in state["snakes"] for cell in snake["body"]]
            move = choose(level["rows"], body[0], bodies, state["eggs"][0]["at"])
            # The tick keeps the bot in step with the game, and without the flush the move would never arrive.
            print(state["tick"], move, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(play_in_versus() if sys.argv[1:] == ["--player"] else play_alone(sys.argv[1:]))
