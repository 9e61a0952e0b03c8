"""How time and memory grow with the input."""
from measure import measure, row
from typesetting import mates_in_two, write_inputs


def exercises(options, folder):
    items = mates_in_two(options, 500)
    for count in (10_000, 100_000):
        write_inputs(folder, items * (count // len(items)))
        row(f"Checking {count:,} mates in two", measure([options.caxton, "check", "sheet.yaml", "--no-cache"], 3, cwd=folder), "", "")


def importing(options, folder):
    header, *rows = (options.data / "lichess/puzzles.csv").read_text().splitlines(keepends=True)
    (folder / "million.csv").write_text(header + "".join(rows) * (1_000_000 // len(rows)))
    cost = measure(["sh", "-c", f"'{options.caxton}' import - --theme fork --rating 800-1200 --count 12 --seed 1 < million.csv"], 3, cwd=folder)
    row("Picking 12 of a million Lichess rows", cost, "", "")
