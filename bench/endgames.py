"""What the first ending with a Pawn on each side costs, with an empty cache."""
import json

from measure import measure, row

# In the race the Pawns have most of their way to go.
RACE = {"fen": "8/6p1/8/8/4K3/8/1P6/7k w", "goal": "win", "unique": False}
ENDINGS = {"Réti's study, with no solution given": {"fen": "7K/8/k1P5/7p/8/8/8/8 w", "goal": "draw"},
           "a race, with its solution": {**RACE, "solution": "b4 g5 b5 g4 Kf4 Kg2 b6 g3 b7 Kf1 Kxg3"},
           "a race, with no solution given": RACE}


def run(options, folder):
    for number, (name, item) in enumerate(ENDINGS.items()):
        cells = []
        for tables in ([], ["--syzygy", options.data / "syzygy"]):
            cache = folder / f"{number}-{len(tables)}"
            cost = measure(["env", f"CAXTON_CACHE={cache}", options.caxton, "check", "-", "--engine", "none", *tables], stdin=json.dumps([item]))
            cells.append(f"{cost}; {sum(path.stat().st_size for path in cache.rglob('*') if path.is_file()) / 1e6:.0f} MB of cache")
        row(f"The first ending with a Pawn on each side: {name}", cells[0], f"With `--syzygy`: {cells[1]}", "")
