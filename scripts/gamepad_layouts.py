#!/usr/bin/env python3
"""Writes src/platform/gamepad/layouts.txt from the copy of SDL_GameControllerDB in the gilrs crate.

gilrs itself needs udev's headers on Linux, so the game keeps only the table. Run this after updating gilrs.
"""

import json
import struct
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Each column, and the names that SDL may give it. A pad whose only directions are a hat calls it a stick.
COLUMNS = [
    ("a",),
    ("b",),
    ("start",),
    ("back",),
    ("y",),
    ("dpup", "-lefty"),
    ("dpleft", "-leftx"),
    ("dpdown", "+lefty"),
    ("dpright", "+leftx"),
    ("leftx",),
    ("lefty",),
]
HEADER = """\
Written by scripts/gamepad_layouts.py. This is an altered version of SDL_GameControllerDB, as gilrs {version} ships it:
only its Linux entries, and only the controls that the game uses.

Columns: bus:vendor:product:version, accept, back, start, select, top, up, left, down, right, stick x, stick y.

"""


def device_id(guid: str) -> str | None:
    """The kernel's four numbers for a device, or None if the entry is for one of SDL's own drivers."""
    if len(guid) != 32:
        return None
    bus, _checksum, vendor, gap, product, other_gap, version, driver = struct.unpack(
        "<8H", bytes.fromhex(guid)
    )
    if gap or other_gap or driver or not vendor:
        return None
    return f"{bus:04x}:{vendor:04x}:{product:04x}:{version:04x}"


def main() -> None:
    metadata = subprocess.check_output(["cargo", "metadata", "--format-version", "1"], cwd=ROOT)
    gilrs = next(package for package in json.loads(metadata)["packages"] if package["name"] == "gilrs")
    database = Path(gilrs["manifest_path"]).parent / "SDL_GameControllerDB"
    layouts: dict[str, str] = {}
    for line in (database / "gamecontrollerdb.txt").read_text(encoding="utf-8").splitlines():
        guid, *fields = line.split(",")
        if "platform:Linux" in fields and (device := device_id(guid)):
            controls = dict(field.split(":", 1) for field in fields[1:] if ":" in field)
            columns = [next((controls[name] for name in names if name in controls), "-") for names in COLUMNS]
            layouts.setdefault(device, " ".join(columns))
    notice = HEADER.format(version=gilrs["version"]) + (database / "LICENSE").read_text(encoding="utf-8")
    lines = [f"# {line}".rstrip() for line in notice.strip().splitlines()]
    lines += [f"{device} {layout}" for device, layout in sorted(layouts.items())]
    (ROOT / "src/platform/gamepad/layouts.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
