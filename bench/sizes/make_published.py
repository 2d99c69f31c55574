#!/usr/bin/env python3
"""Remake the instances of the kinds that need version 2 of the language: twenty of each, from the seeds 1 to 20."""
import argparse
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path

from make import COLUMNS, HERE, ROWS, Cell, Maker

CAGE_GRIDS = ["...##..../...#...../........./##...#.../...###.../...#...##/........./.....#.../....##...",
              "....#..../....#..../........./###....##/....#..../##....###/........./....#..../....#....",
              "#...#..../....#..../........./...#...##/.....#.../##...#.../........./....#..../....#...#"]
# Roughly those of running text.
QUOTE_LENGTHS = [2] * 4 + [3] * 5 + [4] * 5 + [5] * 3 + [6] * 2 + [7] * 2 + [8, 9]


def drawn(keyword: str, rows: int, columns: int, text_of: Callable[[Cell], str]) -> str:
    width = max(len(text_of((r, c))) for r in range(rows) for c in range(columns))
    lines = ("  " + " ".join(text_of((r, c)).ljust(width) for c in range(columns)).rstrip() for r in range(rows))
    return keyword + " {\n" + "\n".join(lines) + "\n}\n"


def named(cells: Iterable[Cell]) -> str:
    return "{ " + " ".join(f"r{r + 1}c{c + 1}" for r, c in cells) + " }"


class PublishedMaker(Maker):
    def run(self, text: str, *arguments: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "trial.puzzle")
            path.write_text(text, encoding="utf-8")
            return subprocess.run([self.program, *arguments, str(path)], capture_output=True, text=True).stdout

    def shapes(self, cells: set[Cell], smallest: int, largest: int) -> list[list[Cell]]:
        """Cuts the cells into connected shapes, taking the last few back whenever one comes out too small."""
        shapes: list[list[Cell]] = []
        while left := cells.difference(*shapes):
            shape = [min(left)]
            for _ in range(self.random.randint(smallest, largest) - 1):
                beside = {(r + dr, c + dc) for r, c in shape for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0))}
                if choices := sorted(beside & left - set(shape)):
                    shape.append(self.random.choice(choices))
            if len(shape) >= smallest:
                shapes.append(sorted(shape))
            else:
                del shapes[-self.random.randint(1, 4):]
        return shapes

    def spanning_tiling(self) -> str:
        while True:
            path, lengths = self.winding_path(), self.lengths_that_fill(self.random.randint(6, 8))
            routes = [path[end - length:end] for length, end in zip(lengths, accumulate(lengths))]
            if any({0, COLUMNS - 1} <= {c for _, c in route} for route in routes):
                break
        letters = dict(zip(path, "".join(self.words(lengths))))
        return ("// Command: count\n" + drawn("grid", ROWS, COLUMNS, letters.__getitem__)
                + "words list = dictionary where length 4..\n"
                f"place 1 of list on paths king uncrossed sharing with through row 1 and through row {ROWS} "
                f"or through column 1 and through column {COLUMNS}\n"
                f"place {len(lengths) - 1} of list on paths king uncrossed\ncover 1\n")

    def box(self) -> str:
        """Twelve letters on four sides, such that two chained common words use them all."""
        while True:
            first, second = self.random.sample(self.common, 2)
            letters = sorted(set(first + second))
            steps = [*zip(first, first[1:]), *zip(second, second[1:])]
            if first[-1] != second[0] or len(letters) != 12 or min(len(first), len(second)) < 3:
                continue
            for _ in range(1000):
                self.random.shuffle(letters)
                if all(letters.index(a) // 3 != letters.index(b) // 3 for a, b in steps):
                    return (drawn("grid", 4, 3, lambda cell: letters[3 * cell[0] + cell[1]])
                            + "link row 1 to r2c1..r4c3\nlink row 2 to r3c1..r4c3\nlink row 3 to row 4\ncover 1..\n")

    def letter_box(self) -> str:
        return ("// Command: count\n" + self.box()
                + "place 2 of dictionary where length 3.. on paths linked revisiting chained\n")

    def letter_box_fewest(self) -> str:
        rule = "place any of dictionary where length 3.. on paths linked revisiting chained"
        return f"{self.box()}{rule}\nminimize words\n"

    def cages(self) -> str:
        while True:
            rows = self.random.choice(CAGE_GRIDS).split("/")
            grid = drawn("grid", 9, 9, lambda cell: rows[cell[0]][cell[1]])
            seed = str(self.random.randrange(999))
            fill = json.loads(self.run(grid + "fill dictionary where score 50..\n", "solve", "--format", "json",
                                       "--seed", seed))["grid"]
            cages = self.shapes({(r, c) for r in range(9) for c in range(9) if rows[r][c] != "#"}, 3, 6)
            names = {cell: chr(ord("a") + number) for number, cage in enumerate(cages) for cell in cage}
            text = ("// Command: check\n" + grid + drawn("regions", 9, 9, lambda cell: names.get(cell, "#"))
                    + "fill dictionary\n")
            for cage in cages:
                text += f'contains "{"".join(sorted(fill[r][c] for r, c in cage)).lower()}" in {names[cage[0]]}\n'
            if self.run(text, "check").startswith("unique"):
                return text

    def quote_drop(self) -> str:
        while sum(lengths := self.random.choices(QUOTE_LENGTHS, k=self.random.randint(20, 25))) != 100:
            pass
        words = self.words(lengths)
        letters = {divmod(at, 25): letter for at, letter in enumerate(" ".join(words)) if letter != " "}
        text = drawn("grid", 5, 25, lambda cell: "." if cell in letters else "#") + "repeat any\nmaximize score\n"
        cells = list(letters)
        for length, end in zip(lengths, accumulate(lengths)):
            text += f"place 1 of dictionary along {named(cells[end - length:end])}\n"
        for column in range(25):
            if dropped := "".join(sorted(letter for (_, c), letter in letters.items() if c == column)):
                text += f'contains "{dropped}" in column {column + 1}\n'
        return text

    def shape_tower(self) -> str:
        shapes = self.shapes({(r, c) for r in range(12) for c in range(7)}, 4, 8)
        words = self.words([len(shape) for shape in shapes])
        letters = {cell: letter for shape, word in zip(shapes, words) for cell, letter in zip(shape, word)}
        return ("// Command: count\n" + drawn("grid", 12, 7, letters.__getitem__)
                + "place any of dictionary where length 4..8 on shapes\ncover 1\n")

    def seeded(self) -> str:
        return f'// Command: solve --seed {self.random.randrange(1000)}\nwords list = "enable.txt" where length 3..\n'

    def marching_bands(self) -> str:
        text = self.seeded() + drawn("grid", 9, 9, lambda cell: "#" if cell == (4, 4) else ".")
        tracks = [f"row {row}" for row in range(1, 10) if row != 5] + ["r5c1..r5c4", "r5c6..r5c9"]
        for a in range(1, 5):
            z = 10 - a
            tracks.append(f"{{ r{a}c{a}..r{a}c{z - 1} r{a}c{z}..r{z - 1}c{z} "
                          f"r{z}c{z}..r{z}c{a + 1} r{z}c{a}..r{a + 1}c{a} }}")
        return text + "".join(f"place any of list along {track}\n" for track in tracks)

    def spiral(self) -> str:
        return self.seeded() + "grid 1x50\nplace any of list along row 1\nplace any of list along r1c50..r1c1\n"

    def blocks(self, size: int, count: int, lines: list[list[Cell]], wraps: bool, allowed: set[int]) -> set[Cell]:
        """Moves blocks about until every run has an allowed length, and a cell lies in two words on average."""
        def faults(blocks: set[Cell]) -> float:
            total = letters = 0
            for line in lines:
                runs = "".join("#" if cell in blocks else "." for cell in line).split("#")
                if wraps and len(runs) > 1:
                    runs[0] += runs.pop()
                total += sum(len(run) not in allowed for run in runs)
                letters += sum(len(run) for run in runs if len(run) > 1)
            return total + max(0, letters - 2 * (size * size - count)) / 4

        cells = [(r, c) for r in range(size) for c in range(size)]
        blocks = set(self.random.sample(cells, count))
        least = faults(blocks)
        while least > 0:
            moved = blocks - {self.random.choice(sorted(blocks))}
            moved.add(self.random.choice([cell for cell in cells if cell not in moved]))
            if (now := faults(moved)) <= least or self.random.random() < 0.02 ** (now - least):
                blocks, least = moved, now
        return blocks

    def hex_crossword(self) -> str:
        """Nine rows of nine hexagons. With most cells in three words, few such grids could be filled at all."""
        cells = [(r, c) for r in range(9) for c in range(9)]
        ways: list[Callable[[Cell], int]] = [lambda at: at[0], lambda at: at[1] - at[0] // 2,
                                             lambda at: at[1] + (at[0] + 1) // 2]
        lines = [[cell for cell in cells if way(cell) == line] for way in ways for line in range(-4, 13)]
        blocks = self.blocks(9, 27, lines, False, {0, 1, 3, 4, 5, 6, 7})
        return "hex\n" + drawn("grid", 9, 9, lambda cell: "#" if cell in blocks else ".") + "fill dictionary\n"

    def wrapped_crossword(self) -> str:
        """Every letter lies in two words."""
        lines = [[(a, b) for b in range(11)] for a in range(11)] + [[(b, a) for b in range(11)] for a in range(11)]
        blocks = self.blocks(11, 24, lines, True, {0, 3, 4, 5, 6, 7, 8, 9})
        return (drawn("grid", 11, 11, lambda cell: "#" if cell in blocks else ".")
                + "wrap across down\nfill dictionary\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the wordcover program, which fills and checks the cages")
    parser.add_argument("kinds", nargs="*", help="by default, all")
    parser.add_argument("--into", type=Path, default=HERE, help="another folder for the instances")
    arguments = parser.parse_args()
    maker = PublishedMaker(arguments.program)
    kinds: list[Callable[[], str]] = [maker.spanning_tiling, maker.letter_box, maker.letter_box_fewest, maker.cages,
                                      maker.quote_drop, maker.shape_tower, maker.marching_bands, maker.spiral,
                                      maker.hex_crossword, maker.wrapped_crossword]
    for make in kinds:
        folder = arguments.into / make.__name__.replace("_", "-")
        if arguments.kinds and folder.name not in arguments.kinds:
            continue
        folder.mkdir(parents=True, exist_ok=True)
        for seed in range(1, 21):
            maker.random.seed(f"{folder.name} {seed}")
            (folder / f"{seed:02}.puzzle").write_text(make(), encoding="utf-8")


if __name__ == "__main__":
    main()
