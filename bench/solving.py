"""Caxton's searches beside Stockfish, and on one core beside two."""
import concurrent.futures
import csv
import json
import math
import os
import pathlib
import re
import statistics
import subprocess
import time

from accuracy import TUNING_ROWS, book_claims, claim_item, lichess_item
from measure import against, measure, row

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def problems(options, shortest, longest):
    found = [re.match(r"(.*) dm (\d+);", line).groups() for line in (options.data / "mates/mates.epd").read_text().splitlines()]
    return [(fen, int(moves)) for fen, moves in found if shortest <= int(moves) <= longest]


def lichess_mates(options, shortest, longest):
    """Mates from games, on which no search was tuned. Each FEN is followed by the move that leads to the puzzle, as in UCI."""
    with open(options.data / "lichess/puzzles.csv", newline="") as file:
        rows = [(puzzle, puzzle["Moves"].split()) for puzzle in list(csv.DictReader(file))[TUNING_ROWS:]]
    return [(f"{puzzle['FEN']} moves {line[0]}", len(line) // 2) for puzzle, line in rows
            if "mate" in puzzle["Themes"].split() and shortest <= len(line) // 2 <= longest]


def prove(options, mates, jobs=1):
    """The cost, and the items of the report."""
    items = [{**dict(zip(("fen", "moves"), fen.split(" moves "))), "goal": f"mate in {moves}", "unique": False} for fen, moves in mates]
    cost = measure([options.caxton, "check", "-", "--report", "json", "--no-cache", "--engine", "none", "--jobs", jobs],
                   statuses=(0, 1), stdin=json.dumps(items))
    return cost, json.loads(cost.output)["items"]


def stockfish_mates(options, mates, seconds):
    """How many it finds, and its CPU seconds for them all. One process serves all, as in Caxton's run."""
    engine = subprocess.Popen([options.stockfish], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    found = 0
    for fen, moves in mates:
        engine.stdin.write(f"ucinewgame\nposition fen {fen}\ngo mate {moves} movetime {int(seconds * 1000)}\n".encode())
        said = b""
        while not re.search(rb"bestmove .*\n", said):
            said += engine.stdout.read(65536)
        found += any(int(length) <= moves for length in re.findall(rb"score mate (\d+)", said))
    # The peak that wait4 gives would start at this script's own.
    kilobytes = re.search(r"VmHWM:\s*(\d+)", pathlib.Path(f"/proc/{engine.pid}/status").read_text())[1]
    engine.stdin.close()
    _, engine.returncode, usage = os.wait4(engine.pid, 0)
    return found, usage.ru_utime + usage.ru_stime, int(kilobytes) / 1024


def count(items, verdict):
    return sum(item["verdict"] == verdict for item in items)


def full_proofs(options, mates, name):
    ours, items = prove(options, mates)
    found, seconds, megabytes = stockfish_mates(options, mates, 0.5)
    row(f"Full proofs of {len(mates)} {name}", f"{ours}; {count(items, 'proved')} proved in {sum(i.get('nodes', 0) for i in items):,} nodes",
        f"Stockfish, 0.5 s each: {seconds:.3g} s, {megabytes:.0f} MB; {found} found", against(seconds / ours.cpu))


def short_mates(options, _folder):
    full_proofs(options, problems(options, 3, 5), "mates in 3 to 5")
    full_proofs(options, lichess_mates(options, 3, 5), "Lichess mates in 3 to 5, never tuned on")
    for moves in (4, 5):
        median = statistics.median(prove(options, [mate])[0].cpu for mate in problems(options, moves, moves))
        row(f"The median mate in {moves}, start-up included", f"{median * 1000:.0f} ms", "", "")


def long_mates(options, _folder):
    mates = problems(options, 6, 8)[7::15]
    ours, items = prove(options, mates)
    found, seconds, megabytes = stockfish_mates(options, mates, 10)
    proved = count(items, "proved")
    row(f"Every 15th mate in 6 to 8: {len(mates)}", f"{ours}; {proved} proved, {count(items, 'supported')} supported",
        f"Stockfish, 10 s each: {seconds:.3g} s, {megabytes:.0f} MB; {found} found",
        f"{proved} to {found}")


def perft(options, _folder):
    idle = measure([options.stockfish], 5, stdin="quit\n").cpu
    for name, fen, depth in (("the start", START, 6), ("Kiwipete", KIWIPETE, 5)):
        ours = measure([options.caxton, "perft", fen, depth], 5)
        peer = measure([options.stockfish], 5, stdin=f"position fen {fen}\ngo perft {depth}\n")
        assert f"Nodes searched: {ours.output}" in peer.output
        peer.cpu -= idle
        row(f"`perft` {depth} from {name}", ours, f"Stockfish, less its start-up: {peer}", against(peer.cpu / ours.cpu))


def cores(options, folder):
    lines = (options.data / "lichess/puzzles.csv").read_text().splitlines(keepends=True)
    (folder / "rows.csv").write_text("".join(lines[:options.rows + 1]))
    check = [options.caxton, "check", folder / "rows.csv", "--no-cache"]
    measure(check + ["--effort", 0.001], statuses=(0, 1))  # Builds the endgame tables, which are kept.
    one, two = (measure(check + ["--jobs", jobs], statuses=(0, 1)) for jobs in (1, 2))
    assert one.output == two.output
    row(f"{options.rows:,} Lichess rows with `--jobs 2`", f"{two.wall:.3g} s of wall time, {two.cpu:.3g} s of CPU",
        f"`--jobs 1`: {one.wall:.3g} s of wall time, {one.cpu:.3g} s of CPU", against(one.wall / two.wall))


def hard_mate(options, _folder):
    mate = [problems(options, 1, 8)[479]]
    rounds = [[prove(options, mate, jobs)[0].wall for jobs in (1, 2)] for _ in range(7)]
    one, two = map(statistics.median, zip(*rounds))
    row(f"One hard mate in {mate[0][1]} with `--jobs 2`", f"{two:.3g} s of wall time", f"`--jobs 1`: {one:.3g} s", f"{one / two:.1f} times faster")


def check_items(options, folder, items):
    (folder / "items.json").write_text(json.dumps({"exercises": items}))
    return measure([options.caxton, "check", folder / "items.json", "--no-cache", "--jobs", 1, "--report", "json"], statuses=(0, 1))


def engine_baseline(options, puzzles):
    """The wall time of a script that gives Stockfish 200,000 nodes for each of the solver's moves."""
    started = time.perf_counter()
    with subprocess.Popen([options.stockfish], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as engine:
        for puzzle in puzzles:
            moves = puzzle["Moves"].split()
            for played in range(1, len(moves), 2):
                engine.stdin.write(f"position fen {puzzle['FEN']} moves {' '.join(moves[:played])}\ngo nodes 200000\n")
                next(line for line in engine.stdout if line.startswith("bestmove"))
    return time.perf_counter() - started


def wins(options, folder):
    with open(options.data / "lichess/puzzles.csv", newline="") as file:
        puzzles = [puzzle for puzzle in list(csv.DictReader(file))[TUNING_ROWS:] if "crushing" in puzzle["Themes"].split()][:200]
    items = [lichess_item(puzzle, "win") for puzzle in puzzles]
    check_items(options, folder, items)  # Builds the endgame tables, which are kept.
    ours, theirs = check_items(options, folder, items).wall, engine_baseline(options, puzzles)
    row(f"{len(items)} Lichess `crushing` rows as `win`", f"{ours:.3g} s of wall time",
        f"Stockfish, 200,000 nodes for each of the solver's moves: {theirs:.3g} s", against(theirs / ours))


def web_quizzes(options, folder):
    """The first page sorts every legal move of each turn, and the second finds that in the cache."""
    with open(options.data / "lichess/puzzles.csv", newline="") as file:
        puzzles = list(csv.DictReader(file))[TUNING_ROWS:]
    for theme, goal in (("mateIn3", "mate in 3"), ("fork", "win material"), ("crushing", "win")):
        chosen = [puzzle for puzzle in puzzles if theme in puzzle["Themes"].split() and (theme == "mateIn3" or "mate" not in puzzle["Themes"].split())]
        (folder / "quiz.json").write_text(json.dumps([{**lichess_item(puzzle, goal), "unique": False} for puzzle in chosen[:12]]))
        build = ["env", f"CAXTON_CACHE={folder}", options.caxton, "build", "quiz.json", "--format"]
        pdf, first, second = (measure(build + [name], cwd=folder) for name in ("pdf", "html", "html"))
        row(f"A web quiz of 12 Lichess rows as `{goal}`, once they are checked", f"{first}; {first.wall:.2g} s of wall time",
            f"Their check and PDF: {pdf}", f"{second.cpu * 1000:.0f} ms from the cache")


def generating(options, folder):
    for kind in ("mate in 2", "skewer"):
        few, many = (measure([options.caxton, "generate", kind, "--level", 3, "--count", count]) for count in (12, 120))
        row(f"`generate {kind} --level 3`: 120", many, f"12: {few}", against(many.cpu / few.cpu, "times as long"))
    made = measure([options.caxton, "new", "course", "-o", "course.yaml"], cwd=folder)
    built = measure([options.caxton, "build", "course.yaml", "--no-cache"], cwd=folder)
    row("`new course`, 492 exercises", made, f"Their check and PDF: {built}", "")


def slowest_claim(options, folder):
    items = [claim_item(index, claim) for index, claim in enumerate(book_claims(options))]
    times = sorted(check_items(options, folder, [item]).wall for item in items)
    row(f"The slowest of {len(items)} book claims, start-up included", f"{times[-1]:.2g} s of wall time; the median {statistics.median(times):.2g} s", "", "")


def fairy_problems(options, folder):
    composed = [json.loads(line) for line in (options.data / "problems/problems.jsonl").read_text().splitlines()]
    cost = check_items(options, folder, [{"fen": problem["fen"], "goal": problem["goal"], "unique": False} for problem in composed])
    reports = json.loads(cost.output)["items"]
    agree = sum(report["verdict"] == "proved" and sorted(report["keys"]) == sorted(problem["keys"]) for report, problem in zip(reports, composed))
    row(f"{len(composed)} helpmates and selfmates", f"{cost}; {agree} proved with Popeye's keys", "", "")


def engine_lines(options, commands):
    """Stockfish's scores for each (position, nodes, number of lines): a list of (winning chances, first move)."""
    process = subprocess.Popen([options.stockfish], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
    answers = []
    for position, nodes, lines in commands:
        process.stdin.write(f"setoption name MultiPV value {lines}\nposition {position}\ngo nodes {nodes}\n")
        found = {}
        for line in iter(process.stdout.readline, ""):
            if line.startswith("bestmove"):
                break
            if match := re.search(r"multipv (\d+) score (cp|mate) (-?\d+) nodes .* pv (\S+)", line):
                value = int(match[3])
                chances = math.copysign(1, value) if match[2] == "mate" else 2 / (1 + math.exp(-0.00368 * value)) - 1
                found[int(match[1])] = (chances, match[4])
        answers.append([found[number] for number in sorted(found)])
    process.stdin.close()
    usage = os.wait4(process.pid, 0)[2]
    return answers, usage.ru_utime + usage.ru_stime


def finding(options, folder):
    """`caxton find` on games from which Lichess took a puzzle. It confirms a key with 30,000 to 90,000 nodes for each of two lines."""
    games = options.data / "games/games.pgn"
    cost = measure([options.caxton, "find", games, "--no-cache", "-o", folder / "found.yaml"])
    items = json.loads(measure([options.caxton, "check", folder / "found.yaml", "--strict", "--report", "json"]).output)["items"]
    keys = {" ".join(item["fen"].split()[:2]): item["solution"][0] for item in items}
    puzzles = [json.loads(line) for line in (options.data / "games/puzzles.jsonl").read_text().splitlines()]
    hits = [keys.get(" ".join(puzzle["fen"].split()[:2])) == puzzle["solution"][0] for puzzle in puzzles]
    half = len(hits) // 2
    row(f"Lichess's puzzle is found, of {len(hits)} games", f"{sum(hits)}: {sum(hits[:half])} in the first half, {sum(hits[half:])} in the second", "", "")

    text = subprocess.run(["/usr/games/pgn-extract", "-s", "-Wuci", "--notags", "--noresults", games], capture_output=True, text=True).stdout
    lines = [game.lower().split() for game in text.split("\n\n") if game.strip()]
    plies = [("startpos moves " + " ".join(line[:ply]), 20_000, 1) for line in lines for ply in range(len(line))]
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        deep = pool.submit(engine_lines, options, [("fen " + item["fen"], 800_000, 2) for item in items])
        seconds = pool.submit(engine_lines, options, plies).result()[1]
    kept = sum(best[1] == item["solution"][0] and best[0] - second[0] >= 0.2 for item, (best, second) in zip(items, deep.result()[0]))
    row(f"Keys that lead by 0.2 at 800,000 nodes, of {len(items)} exercises", f"{kept} ({kept / len(items):.1%})", "", "")
    row(f"`find` in {len(lines)} games", f"{cost.cpu:.3g} s", f"Stockfish, 20,000 nodes for each of {len(plies):,} plies: {seconds:.3g} s", against(seconds / cost.cpu))
