"""Holds the arrows between folders, and keeps clocks, files and threads out of src/."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A folder may include these, and whatever they may include.
ARROWS: dict[str, list[str]] = {
    "base": [],
    "blocks": ["base"],
    "typing": ["base"],
    "pack": ["base"],
    "bot": ["blocks"],
    "play": ["blocks", "typing", "bot"],
    "interop": ["bot"],
    "store": ["base"],
    "gfx": ["base"],
    "ui": ["gfx"],
    "app": ["pack", "play", "interop", "store", "ui"],
    "native": ["store"],
    "desktop": ["app", "native"],
    "web": ["app"],
    "cli": ["native", "pack", "play", "interop"],
}

# The folder of headers that the build makes from data/.
EMBEDDED_DATA = "data"

HOST_ONLY_HEADERS = re.compile(
    r"ctime|filesystem|fstream|iostream|future|mutex|thread|random|unistd\.h|sys/.*"
)
# <chrono> itself is allowed, for its calendar.
CLOCK = re.compile(r"\b(system|steady|high_resolution)_clock\b")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def reachable(folder: str) -> set[str]:
    return {folder}.union(*(reachable(target) for target in ARROWS[folder]))


def faults_in(path: Path) -> Iterator[str]:
    name = path.relative_to(ROOT)
    top, folder = name.parts[:2]
    if folder not in ARROWS:
        yield f"{name}: {folder} has no arrows in {Path(__file__).name}"
        return
    allowed = reachable(folder) | {EMBEDDED_DATA}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if top == "src" and CLOCK.search(line):
            yield f"{name}:{number}: only a host may read a clock"
        include = INCLUDE.match(line)
        if not include:
            continue
        bracket, header = include.groups()
        target = header.split("/")[0]
        if ".." in header or (target not in allowed and (bracket == '"' or target in ARROWS)):
            yield f"{name}:{number}: {folder} may not include {header}"
        elif top == "src" and HOST_ONLY_HEADERS.fullmatch(header):
            yield f"{name}:{number}: only a host may include <{header}>"


def main() -> int:
    patterns = [f"{top}/*/**/*.{kind}" for top in ("src", "hosts") for kind in ("h", "cpp")]
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    faults = [fault for path in paths for fault in faults_in(path)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
