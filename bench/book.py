#!/usr/bin/env python3
"""Shows that time and memory grow no faster than the pages: builds a book of 1,200 diagrams and one ten times that.

Usage: bench/book.py [PATH-TO-CAXTON]
"""
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

WORDS = ("the a of to and White Black Rook Knight Bishop Queen King Pawn attacks defends quietly overwhelming sacrifice "
         "combination position threatens diagonal file square exchange development careless opportunity").split()
DIAGRAMS_IN_CHAPTER = 60


def sentence(rng, words):
    return " ".join(rng.choices(WORDS, k=words)).capitalize() + "."


def chapter(rng, number):
    """Text, two figures, two examples, 54 exercises and their key."""
    mate = "fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, goal: mate in 1, solution: Rd8#"
    lines = [f"- chapter: Chapter {number}"]
    for _ in range(2):
        lines += ["- text: " + " ".join(sentence(rng, 15) for _ in range(10)),
                  f"- figure: {{moves: e4 e5 Nf3, marks: [arrow f3 e5], caption: {sentence(rng, 12)}}}",
                  f"- example: {{{mate}, caption: {sentence(rng, 10)}, after-caption: {sentence(rng, 10)}}}"]
    lines.append("- exercises:")
    lines += [f"  - {{{mate}, themes: [back rank], caption: {sentence(rng, 12)}, answer: {sentence(rng, 12)}}}" for _ in range(54)]
    return lines + ["- answers: true"]


def measure(caxton, folder, diagrams):
    """Pages, CPU seconds, peak megabytes and bytes of the quickest of three runs."""
    rng = random.Random(1)
    lines = ["title: A Long Book", "template: book", "content:", "- contents: true"]
    for number in range(1, diagrams // DIAGRAMS_IN_CHAPTER + 1):
        lines += chapter(rng, number)
    source, pdf = folder / "book.yaml", folder / "book.pdf"
    source.write_text("\n".join(lines + ["- index: true"]))
    runs = []
    for _ in range(3):
        with subprocess.Popen([caxton, "build", source, "-o", pdf, "--no-cache", "--jobs", "1"],
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
            report = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(report)
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        runs.append((usage.ru_utime + usage.ru_stime, megabytes))
    return int(re.search(r"(\d+) pages", report)[1]), *min(runs), pdf.stat().st_size


def main():
    caxton = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent / "build/caxton"
    print("| Diagrams | Pages | CPU seconds | Peak MB | PDF bytes a diagram |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for diagrams in (1_200, 12_000):
            pages, seconds, megabytes, size = measure(caxton, Path(folder), diagrams)
            print(f"| {diagrams:,} | {pages:,} | {seconds:.2f} | {megabytes:.0f} | {size / diagrams:.0f} |")


if __name__ == "__main__":
    main()
