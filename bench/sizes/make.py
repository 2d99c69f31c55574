#!/usr/bin/env python3
"""Remake the instances beside this script: twenty of each kind, from the seeds 1 to 20."""
import argparse
import json
import random
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROWS, COLUMNS = 8, 6
# Letter, value and number of cards.
DECK = ("a=2*10 b=8*2 c=8*2 d=5*4 e=2*12 f=6*2 g=6*4 h=7*2 i=2*8 j=13*2 k=8*2 l=3*4 m=5*2 n=5*6 o=2*8 p=6*2 q=15*2 "
        "r=5*6 s=3*4 t=3*6 u=4*6 v=11*2 w=10*2 x=12*2 y=4*4 z=14*2 cl=10*2 er=7*2 in=7*2 qu=9*2 th=9*2")
# How the lines of a lattice grid are cut into words.
LATTICE_LINES = ["....#..........", ".....#.........", "......#........", ".......#.......", "........#......",
                 ".........#.....", "..........#....", "....#.....#....", ".....#...#....."]

Cell = tuple[int, int]


class Maker:
    def __init__(self, program: str) -> None:
        self.program = program
        lines = (HERE.parent.parent / "wordlists/en.txt").read_text(encoding="utf-8").split()
        entries = (line.partition(";") for line in lines)
        self.common = [word for word, _, score in entries if int(score or 50) >= 60 and word.isascii()]
        self.random = random.Random()

    def words(self, lengths: list[int]) -> list[str]:
        chosen: list[str] = []
        for length in lengths:
            chosen.append(self.random.choice([w for w in self.common if len(w) == length and w not in chosen]))
        return chosen

    def lengths(self, count: int, shortest: int, longest: int) -> list[int]:
        return [self.random.randint(shortest, longest) for _ in range(count)]

    def lengths_that_fill(self, count: int) -> list[int]:
        while sum(lengths := self.lengths(count, 4, 10)) != ROWS * COLUMNS:
            pass
        return lengths

    def lattice(self) -> list[str]:
        def symmetric_lines() -> list[str]:
            half = self.random.choices(LATTICE_LINES, k=4)
            return half + [line[::-1] for line in reversed(half)]
        across, down = symmetric_lines(), symmetric_lines()
        return ["".join("#" if (r % 2 and c % 2) or (r % 2 == 0 and across[r // 2][c] == "#")
                        or (c % 2 == 0 and down[c // 2][r] == "#") else "." for c in range(15)) for r in range(15)]

    def codeword(self) -> str:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "grid.puzzle")
            path.write_text(f"grid {{ {' / '.join(self.lattice())} }}\nfill dictionary where score 50..\n")
            command = [self.program, "solve", str(path), "--format", "json", "--seed", str(self.random.randrange(999))]
            grid = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["grid"]
        letters = sorted({cell for row in grid for cell in row if cell not in ("#", None)})
        self.random.shuffle(letters)
        labels = {letter: str(number) for number, letter in enumerate(letters, 1)}
        for letter in self.random.sample(letters, 2):
            labels[letter] += "=" + letter.lower()
        rows = (" ".join(f"{labels.get(cell, '#'):4}" for cell in row).rstrip() for row in grid)
        return "grid {\n" + "".join(f"  {row}\n" for row in rows) + "}\nfill dictionary\n"

    def word_search(self) -> str:
        return f"grid 25x25\nplace all of {listed(self.words(self.lengths(40, 5, 12)))} on lines all\n"

    def winding_path(self) -> list[Cell]:
        """Visits every cell and never crosses itself: a zigzag whose ends are rejoined elsewhere many times."""
        path = [(r, c if r % 2 else COLUMNS - 1 - c) for r in range(ROWS) for c in range(COLUMNS)]
        for _ in range(2000):
            if self.random.random() < 0.5:
                path.reverse()
            r, c = path[-1]
            target = (r + self.random.randint(-1, 1), c + self.random.randint(-1, 1))
            if target not in path[:-2]:
                continue
            if r != target[0] and c != target[1] and abs(path.index((r, target[1])) - path.index((target[0], c))) == 1:
                continue
            cut = path.index(target) + 1
            path[cut:] = reversed(path[cut:])
        return path

    def lettered_tiling(self) -> str:
        letters = dict(zip(self.winding_path(), "".join(self.words(self.lengths_that_fill(self.random.randint(6, 8))))))
        rows = "".join("  " + " ".join(letters[r, c] for c in range(COLUMNS)) + "\n" for r in range(ROWS))
        return f"grid {{\n{rows}}}\nplace any of dictionary where length 4.. on paths king uncrossed\ncover 1\n"

    def empty_tiling(self) -> str:
        words = listed(self.words(self.lengths_that_fill(8)))
        return f"grid {ROWS}x{COLUMNS}\nplace all of {words} on paths king uncrossed\ncover 1\n"

    def tile_crossword(self) -> str:
        bag = [letter for letter, count in zip("abcdefghijklmnopqrstuvwxyz", (
            13, 3, 3, 6, 18, 3, 4, 3, 12, 2, 2, 5, 3, 8, 11, 3, 2, 9, 6, 9, 6, 3, 3, 2, 3, 2)) for _ in range(count)]
        tiles = "".join(sorted(self.random.sample(bag, 21)))
        return f'grid 11x11\ntiles "{tiles}"\nplace any of dictionary on lines right down\ncrisscross\n'

    def crisscross_crowded(self) -> str:
        """About 130 letters on 225 cells. Not all of these are known to have a solution."""
        words = listed(self.words(self.lengths(20, 4, 9)))
        return f"grid 15x15\nplace all of {words} on lines right down\ncrisscross\n"

    def best_play(self) -> str:
        cards = [card for card, _, count in (entry.partition("*") for entry in DECK.split()) for _ in range(int(count))]
        hand = " ".join(sorted(self.random.sample(cards, 11)))
        return f"tiles {{ {hand} }} use ..10\nspell any of dictionary where length 2..\nmaximize tiles\n"


def listed(words: list[str]) -> str:
    return "{\n" + "".join("  " + " ".join(words[at:at + 10]) + "\n" for at in range(0, len(words), 10)) + "}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the wordcover program, which fills the codewords' grids")
    parser.add_argument("--into", type=Path, default=HERE, help="another folder for the instances")
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()
    maker = Maker(arguments.program)
    kinds: list[Callable[[], str]] = [maker.word_search, maker.lettered_tiling, maker.empty_tiling,
                                      maker.tile_crossword, maker.crisscross_crowded,
                                      maker.best_play, maker.codeword]
    for make in kinds:
        folder = arguments.into / make.__name__.replace("_", "-")
        folder.mkdir(parents=True, exist_ok=True)
        for seed in range(arguments.first_seed, arguments.first_seed + 20):
            maker.random.seed(f"{folder.name} {seed}")
            (folder / f"{seed:02}.puzzle").write_text(make(), encoding="utf-8")


if __name__ == "__main__":
    main()
