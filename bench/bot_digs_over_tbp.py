#!/usr/bin/env python3
"""Plays `tsumeru-cli bot tbp` while garbage rises that it can neither see coming nor cancel."""

import argparse
import json
import random
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COLUMNS = 10
WELL_ROWS = 20
BOARD_ROWS = 40
PIECES_IN_VIEW = 6
ORIENTATIONS = ["north", "east", "south", "west"]
CELLS_FACING_NORTH = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "J": [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}

Message = dict[str, Any]


class Game:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.rows: list[list[str | None]] = []
        self.queue: list[str] = []
        self.hold: str | None = None
        self.combo = 0
        self.back_to_back = False

    def start_message(self) -> Message:
        if len(self.queue) < PIECES_IN_VIEW:
            self.queue += self.random.sample(list(CELLS_FACING_NORTH), len(CELLS_FACING_NORTH))
        return {
            "type": "start",
            "board": self.rows + [[None] * COLUMNS] * (BOARD_ROWS - len(self.rows)),
            "queue": self.queue[:PIECES_IN_VIEW],
            "hold": self.hold,
            "combo": self.combo,
            "back_to_back": self.back_to_back,
        }

    def play(self, move: Message) -> None:
        location = move["location"]
        piece = self.queue.pop(0)
        if piece != location["type"]:
            piece, self.hold = self.hold or self.queue.pop(0), piece
        for x, y in CELLS_FACING_NORTH[piece]:
            for _ in range(ORIENTATIONS.index(location["orientation"])):
                x, y = y, -x
            x, y = x + location["x"], y + location["y"]
            self.rows += [[None] * COLUMNS for _ in range(y + 1 - len(self.rows))]
            if piece != location["type"] or min(x, y) < 0 or self.rows[y][x]:
                raise SystemExit(f"illegal move: {move}")
            self.rows[y][x] = piece
        lines = sum(all(row) for row in self.rows)
        self.rows = [row for row in self.rows if not all(row)]
        self.combo = self.combo + 1 if lines else 0
        if lines:
            self.back_to_back = lines == 4 or move["spin"] != "none"

    def raise_garbage(self) -> None:
        hole = self.random.randrange(COLUMNS)
        self.rows.insert(0, [None if x == hole else "G" for x in range(COLUMNS)])


def ask(bot: "subprocess.Popen[str]", *messages: Message) -> Any:
    assert bot.stdin and bot.stdout
    for message in messages:
        print(json.dumps(message), file=bot.stdin, flush=True)
    return json.loads(bot.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, default=5000)
    parser.add_argument("--garbage-every", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cli", default=str(ROOT / "build/bin/tsumeru-cli"))
    arguments = parser.parse_args()
    game = Game(arguments.seed)
    heights = []
    command = [arguments.cli, "bot", "tbp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        ask(bot)
        ask(bot, {"type": "rules"})
        for count in range(1, arguments.pieces + 1):
            moves = ask(bot, game.start_message(), {"type": "suggest"}, {"type": "stop"})["moves"]
            if not moves or len(game.rows) > WELL_ROWS:
                raise SystemExit(f"it topped out at piece {count}")
            game.play(moves[0])
            if count % arguments.garbage_every == 0:
                game.raise_garbage()
            heights.append(len(game.rows))
    mean = sum(heights) / len(heights)
    print(f"{len(heights)} pieces; the stack averaged {mean:.1f} rows and reached {max(heights)}")


if __name__ == "__main__":
    main()
