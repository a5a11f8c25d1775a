#!/usr/bin/env python3
"""The peers of `glotona check` and `glotona pack`, and of a pack's size.

levels.py check IMAGE        prints floor cells, regions and dead ends (Pillow, SciPy)
levels.py pack FOLDER FILE   checks each PNG and writes them all deflated (Pillow, SciPy), five
                             times, and prints the least time in seconds
levels.py oxipng FOLDER      prints the bytes that its PNGs take after `oxipng -o4` (pyoxipng)
"""

import struct
import sys
import timeit
import zlib
from importlib import import_module
from pathlib import Path
from typing import Any


def survey(path: Path) -> tuple[Any, int, int, int]:
    """An image's obstacles, and its numbers of floor cells, regions and dead ends."""
    numpy, ndimage, pillow = map(import_module, ("numpy", "scipy.ndimage", "PIL.Image"))
    pixels = numpy.asarray(pillow.open(path).convert("RGBA"))
    brightest = numpy.maximum(numpy.maximum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
    floor = (255 - brightest).astype(numpy.uint16) * pixels[..., 3] < 192 * 255

    labels, regions = ndimage.label(floor)
    parents: dict[int, int] = {}

    def root(label: int) -> int:
        while label in parents:
            label = parents[label]
        return label

    for one, other in ((labels[0], labels[-1]), (labels[:, 0], labels[:, -1])):
        for a, b in set(zip(one.tolist(), other.tolist(), strict=True)):
            if a and b and root(a) != root(b):
                parents[root(a)] = root(b)
    shifts = (numpy.roll(floor, step, axis) for step in (1, -1) for axis in (0, 1))
    ways_out = sum(shifted.view(numpy.uint8) for shifted in shifts)
    dead_ends = numpy.count_nonzero(floor & (ways_out == 1))
    rows = numpy.packbits(~floor, axis=1)
    return rows, numpy.count_nonzero(floor), regions - len(parents), dead_ends


def pack(folder: Path, output: Path) -> None:
    parts = []
    for path in sorted(folder.glob("*.png")):
        rows, floor, regions, _ = survey(path)
        if regions != 1 or floor < 3:
            sys.exit(f"{path} is not valid")
        parts += [
            path.stem.encode(),
            struct.pack("<BHH", 0, *rows.shape),
            rows.tobytes(),
        ]
    output.write_bytes(zlib.compress(b"".join(parts), 9))


def main() -> None:
    match sys.argv[1:]:
        case ["check", image]:
            print(*survey(Path(image))[1:])
        case ["pack", folder, output]:
            # The first run imports the libraries, so the best one has no start-up in it.
            times = timeit.repeat(lambda: pack(Path(folder), Path(output)), number=1, repeat=5)
            print(min(times))
        case ["oxipng", folder]:
            optimise = import_module("oxipng").optimize_from_memory
            images = Path(folder).glob("*.png")
            print(sum(len(optimise(path.read_bytes(), level=4)) for path in images))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
