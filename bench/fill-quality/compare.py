#!/usr/bin/env python3
"""Prints the mean word score of wordcover's fill of each grid, and of Ingrid's if ingrid_core is on PATH.

A grid is a text file of `.`, `#` and letters, or a spec whose `grid { }` is drawn with those alone.
Every fill is checked against the list.
"""
from __future__ import annotations

import argparse
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INGRID_PATIENCE = 60  # Seconds.


def read_rows(path: Path) -> list[str]:
    text = path.read_text()
    drawn = re.search(r"grid \{([^}]*)\}", text)
    return (drawn.group(1) if drawn else text).upper().split()


def read_scores(path: Path, floor: int) -> dict[str, int]:
    entries = (line.split(";") for line in path.read_text().upper().split())
    return {word: int(score) for word, score in entries if int(score) >= floor}


def mean_score(rows: list[str] | None, scores: dict[str, int]) -> float | None:
    if not rows:
        return None
    lines = rows + ["".join(column) for column in zip(*rows)]
    words = [word for line in lines for word in line.split("#") if len(word) > 1]
    if len(set(words)) < len(words) or not scores.keys() >= set(words):
        sys.exit("this is no fill:\n" + "\n".join(rows))
    return statistics.mean(scores[word] for word in words)


def wordcover_fill(program: Path, rows: list[str], words: Path, seconds: float) -> list[str] | None:
    spec = words.with_name("grid.puzzle")
    spec.write_text(f'grid {{ {" / ".join(rows)} }}\nfill "{words.name}"\nmaximize score\n')
    command = [str(program), "solve", str(spec), "--format", "json", "--threads", "1", "--timeout", str(seconds)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1, 3):
        sys.exit(done.stderr)
    return ["".join(row) for row in json.loads(done.stdout)["grid"]] if done.stdout else None


def ingrid_fill(rows: list[str], words: Path) -> list[str] | None:
    if not shutil.which("ingrid_core"):
        return None
    grid = words.with_name("grid.txt")
    grid.write_text("\n".join(rows) + "\n")
    command = ["ingrid_core", "--wordlist", str(words), "--min-score", "0", str(grid)]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=INGRID_PATIENCE, check=True)
    except subprocess.SubprocessError:
        return None
    return done.stdout.upper().split()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grids", nargs="+", type=Path)
    parser.add_argument("--words", type=Path, default=ROOT / "wordlists/en.txt", help="lines of word;score")
    parser.add_argument("--min-score", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=1, help="for wordcover, loading included")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/wordcover")
    arguments = parser.parse_args()

    scores = read_scores(arguments.words, arguments.min_score)
    print(f"{'grid':24}{'wordcover':>10}{'Ingrid':>10}")
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.dict")
        words.write_text("".join(f"{word};{score}\n" for word, score in scores.items()))
        for grid in arguments.grids:
            rows = read_rows(grid)
            fills = [wordcover_fill(arguments.program, rows, words, arguments.seconds), ingrid_fill(rows, words)]
            means = [mean_score(fill, scores) for fill in fills]
            print(f"{grid.stem:24}" + "".join(f"{'-':>10}" if m is None else f"{m:10.2f}" for m in means), flush=True)


if __name__ == "__main__":
    main()
