"""Caxton beside programs that draw the same boards and captions, and check nothing."""
import csv
import json
import shutil

from measure import against, in_turn, measure, row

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
    with open(f"out/{index}.svg", "w") as file:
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


def empty_output(folder):
    """Caxton does not write a file again that is unchanged, so every run starts without any."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    (folder / "out").mkdir()


def written_bytes(command, folder, pattern):
    empty_output(folder)
    measure(command, cwd=folder)
    return sum(path.stat().st_size for path in (folder / "out").glob(pattern))


def typst_commands(options, folder):
    """As it is usually run, and when it is handed its three fonts and spared the search of the system's."""
    fonts = folder / "fonts"
    fonts.mkdir()
    for pattern in ("TeX Gyre Schola", "TeX Gyre Schola:bold", "League Spartan:bold", "Noto Sans Symbols2"):
        shutil.copy(measure(["fc-match", "-f", "%{file}", pattern]).output, fonts)
    command = [options.peers / "bin/typst", "compile", "--no-pdf-tags", "peer.typ", "out/peer.pdf"]
    return {"Typst": command, "Typst with only three fonts": command + ["--ignore-system-fonts", "--font-path", fonts]}


def pages(options, folder):
    build = [options.caxton, "build", "sheet.yaml", "--no-cache"]
    typst = typst_commands(options, folder)
    write_inputs(folder, mates_in_two(options, 12))
    ours, *peers = in_turn([build, *typst.values()], 41, folder, lambda: empty_output(folder))
    for name, peer in zip(typst, peers):
        row("12 mates in two, to PDF", ours, f"{name}: {peer}", against(peer.cpu / ours.cpu))
    ours, peer = in_turn([build, ["pdflatex", "-interaction=batchmode", "peer.tex"]], 5, folder, lambda: empty_output(folder))
    row("12 mates in two, to PDF", ours, f"pdfLaTeX with xskak: {peer}", against(peer.cpu / ours.cpu))

    write_inputs(folder, mates_in_two(options, 600))
    ours, *peers = in_turn([build, *typst.values()], 11, folder, lambda: empty_output(folder))
    size = written_bytes(build, folder, "*.pdf")
    for name, peer in zip(typst, peers):
        row("600 of them", f"{ours}, {size / 600:.0f} bytes a diagram", f"{name}: {peer}",
            against(peer.cpu / ours.cpu) + "; " + against(peer.megabytes / ours.megabytes, "times less memory"))


def pictures(options, folder):
    build = [options.caxton, "build", "sheet.yaml", "--no-cache", "--jobs", 1, "--format"]
    typst = [options.peers / "bin/typst", "compile", "--ppi", 300, "peer.typ", "out/peer-{p}.png"]
    for count, runs in ((9, 41), (120, 7)):
        write_inputs(folder, mates_in_two(options, count))
        pages = []
        commands = [build + ["png", "--answers", "none"], typst]
        for command in commands:
            written_bytes(command, folder, "*.png")
            pages.append(len(list((folder / "out").glob("*.png"))))
        ours, peer = in_turn(commands, runs, folder, lambda: empty_output(folder))
        row(f"{count} mates in two, to PNG at 300 dpi", f"{ours}, {pages[0]} pp.", f"Typst: {peer}, {pages[1]} pp.",
            against(peer.cpu / pages[1] / (ours.cpu / pages[0]), "times faster a page"))

    ebook, pdf = in_turn([build + ["epub"], build + ["pdf"]], 11, folder, lambda: empty_output(folder))
    row("120 of them as an e-book, with 240 boards", ebook, f"Their PDF: {pdf}", against(ebook.cpu / pdf.cpu, "times as long"))

    commands = [[options.caxton, "figures", "sheet.yaml", "--no-cache", "-o", "out", "--format", name] for name in ("eps", "svg")]
    eps, svg = in_turn(commands, 11, folder, lambda: empty_output(folder))
    size = written_bytes(commands[0], folder, "*.eps")
    row("120 EPS figures", f"{eps}, {size / 120_000:.0f} KB each", f"As SVG: {svg}", against(eps.cpu / svg.cpu, "times as long"))

    measure([options.caxton, "diagram", "--size", "200mm", "-o", "board.png"], cwd=folder)
    commands = []
    for uses in (50, 1):
        (folder / f"{uses}.yaml").write_text("content:\n" + "- image: {file: board.png, alt: A board}\n" * uses)
        commands.append([options.caxton, "build", f"{uses}.yaml", "--format", "html"])
    costs = in_turn(commands, 11, folder, lambda: empty_output(folder))
    many, one = (f"{cost}, {written_bytes(command, folder, '*.html') / 1000:.0f} KB" for cost, command in zip(costs, commands))
    row("One image 50 times, as HTML", many, f"Once: {one}", against(costs[0].cpu / costs[1].cpu, "times as long"))


def figures(options, folder):
    write_inputs(folder, mates_in_two(options, 600))
    commands = [[options.caxton, "figures", "sheet.yaml", "--no-cache", "-o", "out"], [options.peers / "bin/python", "-c", PYTHON_CHESS]]
    ours, peer = in_turn(commands, 11, folder, lambda: empty_output(folder))
    kilobytes = [written_bytes(command, folder, "*.svg") / 600_000 for command in commands]
    row("600 SVG figures", f"{ours}, {kilobytes[0]:.1f} KB each", f"python-chess: {peer}, {kilobytes[1]:.1f} KB each",
        against(peer.cpu / ours.cpu))
