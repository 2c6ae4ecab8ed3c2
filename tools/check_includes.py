"""Holds the arrows between folders, and keeps clocks, files and threads out of src/."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A folder for each game. None may include another.
MODES = [f"app/modes/{folder.name}" for folder in (ROOT / "src/app/modes").iterdir()]

# A folder may include these, and whatever they may include.
ARROWS: dict[str, list[str]] = {
    "base": [],
    "blocks": ["base"],
    "typing": ["base"],
    "pack": ["base"],
    "bot": ["blocks"],
    "play": ["bot", "typing", "store"],
    "net": ["play", "pack"],
    "teach": ["play"],
    "interop": ["bot"],
    "store": ["base"],
    "gfx": ["base"],
    "audio": ["base"],
    "ui": ["gfx"],
    "app/input": ["net", "teach", "interop", "ui", "audio"],
    "app/core": ["app/input"],
    "app/parts": ["app/core"],
    **{mode: ["app/parts"] for mode in MODES},
    "app/shell": MODES,
    "native": ["store"],
    "online": ["net"],
    "server": ["native", "net"],
    "desktop": ["app/shell", "native", "online"],
    "web": ["app/shell"],
    "cli": ["native", "online", "interop", "teach"],
    "windows": ["cli"],
}

# The folder of headers that the build makes from data/.
EMBEDDED_DATA = "data/"

HOST_ONLY_HEADERS = re.compile(
    r"ctime|filesystem|fstream|iostream|future|mutex|thread|random|unistd\.h|sys/.*"
)
# <chrono> itself is allowed, for its calendar.
CLOCK = re.compile(r"\b(system|steady|high_resolution)_clock\b")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def reachable(folder: str) -> set[str]:
    return {folder}.union(*(reachable(target) for target in ARROWS[folder]))


def folder_of(path: str) -> str | None:
    return next((folder for folder in ARROWS if path.startswith(folder + "/")), None)


def faults_in(path: Path) -> Iterator[str]:
    name = path.relative_to(ROOT)
    top = name.parts[0]
    folder = folder_of("/".join(name.parts[1:]))
    if folder is None:
        yield f"{name}: its folder has no arrows in {Path(__file__).name}"
        return
    allowed = reachable(folder)
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if top == "src" and CLOCK.search(line):
            yield f"{name}:{number}: only a host may read a clock"
        include = INCLUDE.match(line)
        if not include:
            continue
        bracket, header = include.groups()
        target = folder_of(header)
        is_ours = target is not None or (bracket == '"' and not header.startswith(EMBEDDED_DATA))
        if ".." in header or (is_ours and target not in allowed):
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
