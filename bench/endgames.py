"""What it costs to build the four-piece endgame tables."""
from measure import measure, row

# Réti's study, and two Pawns that have their whole way to go.
ENDINGS = {"Réti's study": ("7K/8/k1P5/7p/8/8/8/8 w", "draw"), "Pawns on their first squares": ("8/6p1/8/8/4K3/8/1P6/7k w", "win")}


def run(options, folder):
    for name, (fen, goal) in ENDINGS.items():
        cells = []
        for tables in ([], ["--syzygy", options.data / "syzygy"]):
            cache = folder / f"{goal}-{len(tables)}"
            cost = measure(["env", f"CAXTON_CACHE={cache}", options.caxton, "solve", fen, "--goal", goal, "--engine", "none", *tables])
            cells.append(f"{cost}; {sum(path.stat().st_size for path in cache.rglob('*') if path.is_file()) / 1e6:.0f} MB of cache")
        row(f"The first ending with a Pawn on each side: {name}", cells[0], f"With `--syzygy`: {cells[1]}", "")
