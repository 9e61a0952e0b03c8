"""Runs a program and tells what it cost."""
import dataclasses
import os
import subprocess
import sys
import tempfile
import time


@dataclasses.dataclass
class Cost:
    cpu: float  # Seconds in user and system mode, over all threads.
    wall: float
    megabytes: float
    output: str

    def __str__(self):
        seconds = f"{self.cpu * 1000:.3g} ms" if self.cpu < 1 else f"{self.cpu:.3g} s"
        return f"{seconds}, {self.megabytes:.0f} MB"


def measure(command, runs=1, statuses=(0,), stdin=None, cwd=None):
    """The run with the median CPU time."""
    return _median([_once(command, statuses, stdin, cwd) for _ in range(runs)])


def in_turn(commands, runs, cwd, before):
    """The median cost of each of some brief commands. They take turns, so that a busy moment slows them alike.

    `before` is called ahead of each run.
    """
    def once(command, with_memory):
        before()
        return _once(command, (0,), None, cwd, with_memory)

    weighed = [_median([once(command, True) for _ in range(3)], "megabytes") for command in commands]
    rounds = [[once(command, False) for command in commands] for _ in range(runs)]
    return [dataclasses.replace(_median(costs), megabytes=weight.megabytes) for costs, weight in zip(zip(*rounds), weighed)]


def _median(costs, field="cpu"):
    return sorted(costs, key=lambda cost: getattr(cost, field))[len(costs) // 2]


def _once(command, statuses, stdin, cwd, with_memory=True):
    # A child's peak memory starts at its parent's, so GNU time, which is small, stands between us.
    # That adds about a millisecond to the program's time.
    command = [str(word) for word in command]
    with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as given:
        given.write(stdin or "")
        given.seek(0)
        weigher = ["/usr/bin/time", "-q", "-f", "%M", "-o", memory.name] if with_memory else []
        started = time.perf_counter()
        process = subprocess.Popen(weigher + command, stdin=given, stdout=output, stderr=subprocess.STDOUT, cwd=cwd)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
        if process.returncode not in statuses:
            sys.exit(f"{' '.join(command)} failed:\n{text[-2000:]}")
        return Cost(usage.ru_utime + usage.ru_stime, wall, int(memory.read() or 0) / 1024, text)


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def against(ratio, unit="times faster"):
    return f"{ratio:.1f} {unit}"
