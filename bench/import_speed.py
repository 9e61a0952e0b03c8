#!/usr/bin/env python3
"""Times `caxton import` on a million Lichess rows, made by repeating the rows of a smaller file.

usage: bench/import_speed.py PUZZLES.csv [CAXTON]
"""
import itertools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PICK = ["--theme", "fork", "--rating", "800-1200", "--count", "12", "--seed", "1"]
RUNS = [("Twelve at random", 100_000, PICK), ("Twelve at random", 1_000_000, PICK), ("Every row", 100_000, [])]


def write_rows(path, sample, count):
    header, *rows = Path(sample).read_text().splitlines()
    with open(path, "w") as file:
        file.write(header + "\n")
        for number, row in zip(range(count), itertools.cycle(rows)):
            file.write(f"p{number}{row[row.index(','):]}\n")


def measure(command, path):
    """CPU seconds, and peak memory in MB."""
    with open(path, "rb") as rows:
        process = subprocess.Popen(command, stdin=rows, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def main():
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    caxton = sys.argv[2] if len(sys.argv) > 2 else str(Path(__file__).parent.parent / "build" / "caxton")
    print("| Import | Rows | CPU time | Peak memory |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.csv"
        for name, count, options in RUNS:
            write_rows(path, sys.argv[1], count)
            seconds, megabytes = min(measure([caxton, "import", "-", *options], path) for _ in range(3))
            print(f"| {name} | {count:,} | {seconds:.2f} s | {megabytes:.0f} MB |")


if __name__ == "__main__":
    main()
