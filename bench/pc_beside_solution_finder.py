#!/usr/bin/env python3
"""Checks and times `tsumeru-cli pc percent`, and solution-finder beside it, one thread each.

The cases are JSON: {"cases": [{"name", "board", "lines", "pattern", "hold", "drop", "success",
"total"}]}. A time is the CPU time of the whole process; ours is the median of five runs.
"""

import argparse
import json
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Case = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent


def timed(command: list[str], folder: Path | None = None, text: str = "") -> tuple[float, str]:
    """The CPU milliseconds that a command takes, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(command, cwd=folder, input=text, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000, output


def time_ours(case: Case, cli: str) -> float:
    command = [cli, "pc", "percent", "--json", "--threads=1", "--board=-"]
    command += [f"--{key}={case[key]}" for key in ("lines", "pattern", "drop")]
    if not case["hold"]:
        command.append("--no-hold")
    time, output = timed(command, text="\n".join(case["board"]))
    if json.loads(output) != {"success": case["success"], "total": case["total"]}:
        raise SystemExit(f"{case['name']}: wrong count: {output}")
    return time


def time_theirs(case: Case, jar: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        field = Path(folder) / "field.txt"
        field.write_text("\n".join([str(case["lines"]), *case["board"]]))
        command = ["java", "-jar", str(jar.resolve()), "percent", "-th", "1", "-fp", str(field)]
        command += ["-p", case["pattern"], "-d", case["drop"], "-lp", f"{folder}/log.txt"]
        command += ["-H", "use" if case["hold"] else "avoid"]
        # It looks for its kick tables in the working folder.
        time, output = timed(command, folder=jar.parent)
    if f"({case['success']}/{case['total']})" not in output:
        raise SystemExit(f"{case['name']}: solution-finder disagrees: {output}")
    return time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the path of the cases")
    parser.add_argument("jar", type=Path, nargs="?", help="the path of sfinder.jar")
    parser.add_argument("--race", nargs="+", default=["pattern1", "six_lines_hold"],
                        help="the cases that solution-finder runs too")
    parser.add_argument("--cli", default=str(ROOT / "build/bin/tsumeru-cli"))
    options = parser.parse_args()

    print(f"{'case':24} {'ours':>10} {'solution-finder':>16} {'ratio':>7}")
    for case in json.loads(options.cases.read_text())["cases"]:
        ours = statistics.median(time_ours(case, options.cli) for _ in range(5))
        row = f"{case['name']:24} {ours:7.1f} ms"
        if options.jar and case["name"] in options.race:
            theirs = time_theirs(case, options.jar)
            row += f" {theirs:13.0f} ms {theirs / ours:6.0f}x"
        print(row, flush=True)


if __name__ == "__main__":
    main()
