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
    command = [str(word) for word in command]
    costs = sorted((_once(command, statuses, stdin, cwd) for _ in range(runs)), key=lambda cost: cost.cpu)
    return costs[len(costs) // 2]


def _once(command, statuses, stdin, cwd):
    # A child's peak memory starts at its parent's, so GNU time, which is small, stands between us.
    # What it costs in time is counted against the program.
    with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as given:
        given.write(stdin or "")
        given.seek(0)
        started = time.perf_counter()
        process = subprocess.Popen(["/usr/bin/time", "-q", "-f", "%M", "-o", memory.name, *command],
                                   stdin=given, stdout=output, stderr=subprocess.STDOUT, cwd=cwd)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
        if process.returncode not in statuses:
            sys.exit(f"{' '.join(command)} failed:\n{text[-2000:]}")
        return Cost(usage.ru_utime + usage.ru_stime, wall, int(memory.read()) / 1024, text)


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def against(ratio, target, unit="times faster"):
    """A ratio, and whether it meets its target."""
    return f"{ratio:.1f} {unit}; target {target}" + ("" if ratio >= target else ", **missed**")
