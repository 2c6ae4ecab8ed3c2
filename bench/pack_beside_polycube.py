#!/usr/bin/env python3
"""Times `tsumeru-cli pack count` beside polycube, one thread each.

The two take turns, and each keeps its best CPU time over the rounds. Polycube also gets the best of
several sets of options. "Search" leaves out what each program takes on a box of one cell.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Stage = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
NAMES = ["pentominoes_6x10", "pentominoes_8x8_no_centre", "pentominoes_plus_square_8x8"]
ONE_CELL: Stage = {"box": ["#"], "pieces": [["#"]], "count": "1"}
PLUS = [".#.", "###", ".#."]


def run(command: list[str]) -> tuple[float, str]:
    """The CPU milliseconds that a command takes, and its output."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"failed: {' '.join(command)}")
    return (usage.ru_utime + usage.ru_stime) * 1000, output


def polycube_input(stage: Stage) -> str:
    def layout(rows: list[str], wanted: str) -> str:
        cells = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
        return ", ".join(f"{x} {y} 0" for x, y, mark in cells if mark == wanted)

    box = stage["box"]
    lines = [f"D:xDim={len(box[0])}:yDim={len(box)}:zDim=1"]
    for index, piece in enumerate(stage["pieces"]):
        name = "X" if piece == PLUS else f"P{index}"
        lines.append(f"C:name={name}:type=M:layout={layout(piece, '#')}")
    if holes := layout(box, "."):
        lines.append(f"C:name=holes:type=S:layout={holes}")
    return "\n".join([*lines, "~D", ""])


def polycube_options(stage: Stage) -> list[list[str]]:
    """The plus goes first, once for each symmetry; the rest say when to change algorithm."""
    if PLUS not in stage["pieces"]:
        return [[]]
    rest = len(stage["pieces"]) - 1
    changes = [(rest, rest, rest), (rest, 8, 4), (9, 9, 9)]
    return [["-rX", "-V", f"-m{mch}", f"-e{emch}", f"-b{bruijn}"] for mch, emch, bruijn in changes]


def race(stage: Stage, programs: argparse.Namespace, folder: Path) -> tuple[float, float]:
    """Our best time and polycube's."""
    our_file, their_file = folder / "stage.json", folder / "stage.txt"
    our_file.write_text(json.dumps(stage))
    their_file.write_text(polycube_input(stage))
    ours, theirs = [], []
    for options in polycube_options(stage) * programs.rounds:
        time, output = run([programs.cli, "pack", "count", "--json", "--threads=1", str(our_file)])
        if json.loads(output)["count"] != stage["count"]:
            raise SystemExit(f"wrong count: {output}")
        ours.append(time)
        time, output = run([programs.polycube, "-q", "-i", *options, "--", str(their_file)])
        if not re.search(r"^SOLUTIONS=[1-9]", output, re.MULTILINE):
            raise SystemExit(f"polycube found nothing: {output}")
        theirs.append(time)
    return min(ours), min(theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("polycube", help="the path of the polycube program")
    parser.add_argument("--cli", default=str(ROOT / "build/bin/tsumeru-cli"))
    parser.add_argument("--rounds", type=int, default=3)
    programs = parser.parse_args()
    cases = json.loads((ROOT / "tests/cases/pack.json").read_text())["cases"]

    print(f"{'case':28} {'ours':>9} {'polycube':>10} {'process':>8} {'search':>7}")
    with tempfile.TemporaryDirectory() as folder:
        our_start, their_start = race(ONE_CELL, programs, Path(folder))
        for stage in (case for case in cases if case["name"] in NAMES):
            ours, theirs = race(stage, programs, Path(folder))
            search = (theirs - their_start) / (ours - our_start)
            times = f"{ours:6.1f} ms {theirs:7.1f} ms"
            print(f"{stage['name']:28} {times} {theirs / ours:7.1f}x {search:6.1f}x", flush=True)


if __name__ == "__main__":
    main()
