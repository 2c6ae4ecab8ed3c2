#!/usr/bin/env python3
"""Times `tsumeru-cli finder` beside solution-finder, one thread each, and compares their counts.

Both get the same arguments and write their files. A time is the CPU time of the whole process; ours
is the median of five runs.
"""

import argparse
import re
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from pc_beside_solution_finder import ROOT, timed


class Case(NamedTuple):
    arguments: str
    # The lines of a field file.
    field: list[str] = []


OPENERS = "v115@vhFRQJUGJKJJvMJTNJGBJ v115@vhFRQJPGJKJJGMJTNJ0BJ"

CASES = {
    "path_box": Case("path -th 1 -p *p7", ["4"] + ["XXXX______"] * 4),
    "path_csv": Case("path -th 1 -p *p7 -f csv -k pattern",
                     ["4", "XXX______X", "XXX_____XX", "XXXX____XX", "XXX_____XX"]),
    "path_half_turns": Case("path -th 1 -p *p7 -d 180 -K @nullpomino180",
                            ["4", "X_________", "XXX______X", "XXXXX____X", "XXXX_____X"]),
    "path_five_lines": Case("path -th 1 -p *p7",
                            ["5", "XXXX______", "XXXX______", "XXXXX_____", "XXXXXX____",
                             "XXXXXXX___"]),
    "cover_two_bags": Case(f"cover -p *p7,*p2 -m yes -t {OPENERS}"),
    "cover_spins": Case(f"cover -p *p7,*p1 -M b2b -m yes -t {OPENERS}"),
    "setup_margin": Case("setup -p *!", ["......____", "......____", "***.......", "****_*****"]),
    "setup_combination": Case("setup -p *! -c yes",
                              ["........__", "........__", "******....", "******...."]),
    "ren_three_wide": Case("ren -p TILJSZOTLJISZOJLTIOSZLJ", ["XXXXXXX___"] * 21 + ["XXXXXXXX__"]),
}

COUNTS = re.compile(r"Found (?:path.*?|solutions) = \d+|Max \d+ Ren|\[\d+/\d+\]")


def run(command: list[str], case: Case, kicks: Path) -> tuple[float, list[str]]:
    """The CPU milliseconds that a case takes, and the counts that it prints."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "kicks").symlink_to(kicks.resolve())
        (folder / "field.txt").write_text("\n".join(case.field))
        arguments = case.arguments.split() + (["-fp", "field.txt"] if case.field else [])
        time, output = timed(command + arguments, folder)
    return time, COUNTS.findall(output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kicks", type=Path, help="solution-finder's folder of kick tables")
    parser.add_argument("jar", type=Path, nargs="?", help="the path of sfinder.jar")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--cli", type=Path, default=ROOT / "build/bin/tsumeru-cli")
    options = parser.parse_args()

    print(f"{'case':24} {'ours':>10} {'solution-finder':>16} {'ratio':>7}")
    for name in options.cases:
        command = [str(options.cli.resolve()), "finder"]
        runs = [run(command, CASES[name], options.kicks) for _ in range(5)]
        ours = statistics.median(time for time, _ in runs)
        row = f"{name:24} {ours:7.1f} ms"
        if options.jar:
            command = ["java", "-jar", str(options.jar.resolve())]
            theirs, counts = run(command, CASES[name], options.kicks)
            if not counts or counts != runs[0][1]:
                raise SystemExit(f"{name}: we count {runs[0][1]}, and solution-finder {counts}")
            row += f" {theirs:13.0f} ms {theirs / ours:6.0f}x"
        print(row, flush=True)


if __name__ == "__main__":
    main()
