"""What it costs to build the four-piece endgame tables."""
import itertools

from measure import measure, row


def run(options, folder):
    # Endings with fewer Pawns come first, so that each run has just one four-piece table to build.
    costs = {}
    for first, second in sorted(itertools.combinations_with_replacement("NBRQP", 2), key=lambda pair: pair.count("P")):
        for name, fen in ((f"K{first}{second}vK", f"7k/8/8/8/8/8/2{second}1{first}3/1K6 b"),
                          (f"K{first}vK{second}", f"7k/8/8/8/8/2{second.lower()}5/4{first}3/1K6 b")):
            costs[name] = measure(["env", f"CAXTON_CACHE={folder}", options.caxton, "solve", fen, "--goal", "draw", "--engine", "none"],
                                  statuses=(0, 1))
    slowest = max(costs, key=lambda name: costs[name].cpu)
    row(f"The slowest of the {len(costs)} four-piece tables, {slowest}", costs[slowest], "",
        f"{sum(cost.cpu for cost in costs.values()):.0f} s for all, in at most {max(cost.megabytes for cost in costs.values()):.0f} MB")
