#!/usr/bin/env python3
"""Times `tsumeru-cli perft` beside fast-reachability's `bench`, and alone on a cluttered board.

The two run at once on one core, so that whatever else the machine is doing slows both alike.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLUTTERED_CASE = "kick_cover_3_L"
CLUTTERED_QUEUE = "IOLJT"


def run_together(*commands: list[str]) -> list[tuple[float, str]]:
    """The user CPU seconds and the output of each command."""
    processes = [subprocess.Popen(words, stdout=subprocess.PIPE, text=True) for words in commands]
    results = []
    for process in processes:
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0 or not process.stdout:
            raise SystemExit(f"failed: {process.args!r}")
        results.append((usage.ru_utime, process.stdout.read().strip()))
    return results


def race(perft: list[str], peer: str, queue: str) -> None:
    (ours, count), (theirs, output) = run_together([*perft, "--queue", queue], [peer, queue])
    if f"Nodes: {count} " not in output:
        raise SystemExit(f"we count {count}, but the peer says: {output}")
    print(f"{queue}: {count} in {ours:.2f} s, the peer {theirs:.2f} s: {theirs / ours:.2f}x")


def time_cluttered_board(perft: list[str]) -> None:
    cases = json.loads((ROOT / "tests/cases/perft.json").read_text())["cases"]
    rows = next(case["board"] for case in cases if case["name"] == CLUTTERED_CASE)
    with tempfile.NamedTemporaryFile("w") as board:
        print(*rows, sep="\n", file=board, flush=True)
        on_board = [*perft, "--board", board.name, "--queue"]
        (seconds, count), (_, boards) = run_together(
            [*on_board, CLUTTERED_QUEUE], [*on_board, CLUTTERED_QUEUE[:-1]]
        )
    each = seconds / int(boards) * 1e9
    print(f"{CLUTTERED_QUEUE} on {CLUTTERED_CASE}: {count} in {seconds:.2f} s")
    print(f"{boards} boards in the last ply: {each:.0f} ns each")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the path of fast-reachability's bench program")
    parser.add_argument("queues", nargs="*", default=["IOLJSZT"])
    parser.add_argument("--cli", default=str(ROOT / "build/bin/tsumeru-cli"))
    parser.add_argument("--instructions", help="portable, avx2 or avx512 (default: the best)")
    arguments = parser.parse_args()
    perft = [arguments.cli, "perft"]
    if arguments.instructions:
        perft += ["--instructions", arguments.instructions]
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for queue in arguments.queues:
        race(perft, arguments.peer, queue)
    time_cluttered_board(perft)


if __name__ == "__main__":
    main()
