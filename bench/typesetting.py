"""Caxton beside programs that draw the same boards and captions, and check nothing."""
import csv
import json
import shutil

from measure import against, measure, row

CAPTIONS = ["The King has but one guard at the door, and a little persuasion will draw him away from it.",
            "Both sides are attacking, but one of them gets there first. Look for the boldest check.",
            "Two pieces are enough when they work together, however many the defender has left."]

TYPST = """#set page(paper: "us-letter", margin: 57pt)
#set text(font: "TeX Gyre Schola", size: 8.5pt)
#set par(justify: true)
#let men = (K: "♔", Q: "♕", R: "♖", B: "♗", N: "♘", P: "♙", k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟")
#let board(squares) = box(stroke: 1.5pt, {
  set text(font: "Noto Sans Symbols2", size: 13pt)
  grid(columns: (14pt,) * 8, rows: 14pt, align: center + horizon,
       fill: (x, y) => if calc.odd(x + y) { luma(200) },
       ..squares.clusters().map(man => men.at(man, default: "")))
})
#align(center, text(font: "League Spartan", weight: "bold", size: 44pt)[MATES IN TWO])
#grid(columns: (1fr,) * 3, gutter: 12pt, ..json("boards.json").enumerate().map(((index, item)) =>
  block(breakable: false)[#board(item.squares) \\ *#(index + 1)* #item.caption]))
"""

PYTHON_CHESS = """import json, chess, chess.svg
for index, item in enumerate(json.load(open("boards.json"))):
    with open(f"peer/{index}.svg", "w") as file:
        file.write(chess.svg.board(chess.Board(item["fen"]), coordinates=False))
"""


def mates_in_two(options, count):
    with open(options.data / "lichess/puzzles.csv", newline="") as file:
        puzzles = [puzzle for puzzle in csv.DictReader(file) if "mateIn2" in puzzle["Themes"].split()][:count]
    shown = [{"fen": puzzle["FEN"], "moves": puzzle["Moves"].split()[0]} for puzzle in puzzles]
    report = json.loads(measure([options.caxton, "check", "-", "--report", "json"], stdin=json.dumps(shown)).output)
    return [{"fen": item["fen"], "goal": "mate in 2", "solution": puzzle["Moves"].split(None, 1)[1],
             "caption": CAPTIONS[index % len(CAPTIONS)]}
            for index, (puzzle, item) in enumerate(zip(puzzles, report["items"]))]


def write_inputs(folder, items):
    lines = ["title: Mates in Two", "defaults: {unique: false, lines: 0}", "exercises:"]
    for item in items:
        lines += [("    " if index else "  - ") + f"{key}: {value}" for index, (key, value) in enumerate(item.items())]
    (folder / "sheet.yaml").write_text("\n".join(lines) + "\n")

    def squares(fen):
        return "".join("." * int(sign) if sign.isdigit() else sign for sign in fen.split()[0].replace("/", ""))

    (folder / "boards.json").write_text(json.dumps([{**item, "squares": squares(item["fen"])} for item in items]))
    (folder / "peer.typ").write_text(TYPST)
    cells = "".join(rf"\begin{{minipage}}[t]{{.3\linewidth}}\chessboard[smallboard,showmover=false,setfen={item['fen']}]\\"
                    rf"\textbf{{{index + 1}}} {item['caption']}\end{{minipage}}\hfill " for index, item in enumerate(items))
    (folder / "peer.tex").write_text(r"\documentclass{article}\usepackage{xskak}\begin{document}\noindent " + cells + r"\end{document}")


def typst_costs(options, folder, runs):
    """As it is usually run, and when it is handed its three fonts and spared the search of the system's."""
    fonts = folder / "fonts"
    fonts.mkdir(exist_ok=True)
    for pattern in ("TeX Gyre Schola", "TeX Gyre Schola:bold", "League Spartan:bold", "Noto Sans Symbols2"):
        shutil.copy(measure(["fc-match", "-f", "%{file}", pattern]).output, fonts)
    command = [options.peers / "bin/typst", "compile", "--no-pdf-tags", "peer.typ"]
    return {"Typst": measure(command, runs, cwd=folder),
            "Typst with only three fonts": measure(command + ["--ignore-system-fonts", "--font-path", fonts], runs, cwd=folder)}


def run(options, folder):
    build = [options.caxton, "build", "sheet.yaml", "--no-cache"]
    write_inputs(folder, mates_in_two(options, 12))
    ours = measure(build, 21, cwd=folder)
    for name, typst in typst_costs(options, folder, 21).items():
        row("12 mates in two, to PDF", ours, f"{name}: {typst}", against(typst.cpu / ours.cpu, 4))
    latex = measure(["pdflatex", "-interaction=batchmode", "peer.tex"], 5, cwd=folder)
    row("The same", ours, f"pdfLaTeX with xskak: {latex}", against(latex.cpu / ours.cpu, 40))

    write_inputs(folder, mates_in_two(options, 600))
    ours = measure(build, 7, cwd=folder)
    size = (folder / "out/sheet.pdf").stat().st_size
    for name, typst in typst_costs(options, folder, 5).items():
        row("600 of them", f"{ours}, {size / 600:.0f} bytes a diagram", f"{name}: {typst}",
            against(typst.cpu / ours.cpu, 8) + "; " + against(typst.megabytes / ours.megabytes, 10, "times less memory"))

    (folder / "peer").mkdir()
    ours = measure([options.caxton, "figures", "sheet.yaml", "--no-cache", "-o", "ours"], 7, cwd=folder)
    peer = measure([options.peers / "bin/python", "-c", PYTHON_CHESS], 5, cwd=folder)
    kilobytes = {name: sum(path.stat().st_size for path in (folder / name).glob("*.svg")) / 600_000 for name in ("ours", "peer")}
    row("600 SVG figures", f"{ours}, {kilobytes['ours']:.1f} KB each", f"python-chess: {peer}, {kilobytes['peer']:.1f} KB each",
        against(peer.cpu / ours.cpu, 10))
