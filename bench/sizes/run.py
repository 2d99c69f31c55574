#!/usr/bin/env python3
"""Time each instance as a whole process on one thread: its first solution, which is verified, or its `// Command:`."""
import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGET_SECONDS = 1.0
TARGET_MEGABYTES = 200


@dataclass
class Run:
    seconds: float
    megabytes: float
    solved: bool


def measure(program: str, puzzle: Path, cap: float, cpu_time: bool) -> Run:
    facts = dict(re.findall(r"^// (\w+): (.*)", puzzle.read_text(encoding="utf-8"), re.M))
    asked = facts.get("Command", "solve").split()
    command = [program, *asked, str(puzzle), "--threads", "1", "--timeout", str(cap)]
    if asked[0] == "solve":
        command += ["--format", "json"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        answer = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime if cpu_time else time.perf_counter() - start
    solved = status == 0
    if solved and "Solutions" in facts and int(answer) != int(facts["Solutions"].replace(",", "")):
        sys.exit(f"{puzzle.name} has {facts['Solutions']} solutions, not {int(answer)}")
    if solved and asked[0] == "solve":
        subprocess.run([program, "verify", str(puzzle), "-"], input=answer, stdout=subprocess.DEVNULL, check=True)
    return Run(seconds, usage.ru_maxrss / 1024, solved)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("kinds", nargs="*", type=Path, help="folders of instances; by default, all beside this script")
    parser.add_argument("--words", type=Path, help="a word list that the codewords use on top of the dictionary")
    parser.add_argument("--lists", type=Path, help="a folder with enable.txt and sgb-words.txt, which some kinds need")
    parser.add_argument("--cap", type=float, default=20, help="seconds for one instance")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    parser.add_argument("--each", action="store_true", help="also list every instance's time")
    arguments = parser.parse_args()

    print("| Kind | Solved | Median s | Worst s | Median MB | Worst MB |\n|---|---|---|---|---|---|")
    on_target = True
    for kind in arguments.kinds or sorted({path.parent for path in HERE.glob("*/*.puzzle")}):
        runs = []
        for puzzle in sorted(kind.glob("*.puzzle")):
            text = puzzle.read_text(encoding="utf-8")
            if arguments.words:
                text = text.replace("fill dictionary", f'fill dictionary + "{arguments.words.resolve()}"')
            if '.txt"' in puzzle.read_text(encoding="utf-8"):
                if not arguments.lists:
                    continue
                text = re.sub(r'"([\w-]+\.txt)"', lambda name: f'"{arguments.lists.resolve() / name[1]}"', text)
            with tempfile.TemporaryDirectory() as folder:
                copy = Path(folder, puzzle.name)
                copy.write_text(text, encoding="utf-8")
                runs.append(measure(arguments.program, copy, arguments.cap, arguments.cpu_time))
        if not runs:
            print(f"| {kind.name} | needs --lists | | | | |")
            continue
        seconds, megabytes = [run.seconds for run in runs], [run.megabytes for run in runs]
        solved = sum(run.solved for run in runs)
        print(f"| {kind.name} | {solved} of {len(runs)} | {statistics.median(seconds):.2f} | {max(seconds):.2f} "
              f"| {statistics.median(megabytes):.0f} | {max(megabytes):.0f} |", flush=True)
        if arguments.each:
            print(" ".join(f"{run.seconds:.2f}{'' if run.solved else '!'}" for run in runs), file=sys.stderr)
        on_target &= (2 * solved > len(runs) and statistics.median(seconds) < TARGET_SECONDS
                      and statistics.median(megabytes) < TARGET_MEGABYTES)
    return int(not on_target)


if __name__ == "__main__":
    sys.exit(main())
