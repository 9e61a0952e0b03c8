#!/usr/bin/env python3
"""The CPU time and peak memory of building each four-man table, and of a first look at a Pawn ending."""
import itertools
import os
import pathlib
import subprocess
import sys
import tempfile

CAXTON = sys.argv[1] if len(sys.argv) > 1 else pathlib.Path(__file__).resolve().parent.parent / "build/caxton"
MEN = "NBRQP"


def probe(cache, white, black):
    """CPU seconds and megabytes of one question about this ending."""
    first, second = white + black.lower()
    fen = f"7k/8/8/8/8/2{second}5/4{first}3/1K6 b" if black else f"7k/8/8/8/8/8/2{second}1{first}3/1K6 b"
    command = [CAXTON, "solve", fen, "--goal", "draw", "--engine", "none", "--no-cache"]
    process = subprocess.Popen(command, env={**os.environ, "CAXTON_CACHE": cache},
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def main():
    # Endings with fewer Pawns come first, so that each run has just one four-man table to build.
    pairs = sorted(itertools.combinations_with_replacement(MEN, 2), key=lambda pair: pair.count("P"))
    print("| Ending | CPU seconds | Peak MB |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as cache:
        for a, b in pairs:
            for white, black in ((a + b, ""), (a, b)):
                print("| K{}vK{} | {:.2f} | {:.0f} |".format(white, black, *probe(cache, white, black)), flush=True)
        print("| KPvKP, cached | {:.2f} | {:.0f} |".format(*probe(cache, "P", "P")))
        size = sum(path.stat().st_size for path in pathlib.Path(cache).rglob("*") if path.is_file())
        print(f"| All {len(list(pathlib.Path(cache, 'endgames').iterdir()))} files | | {size >> 20} on disk |")
    with tempfile.TemporaryDirectory() as cache:
        print("| KPvKP with all that it leads to | {:.2f} | {:.0f} |".format(*probe(cache, "P", "P")))


if __name__ == "__main__":
    main()
