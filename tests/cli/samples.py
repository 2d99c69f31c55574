"""Small puzzles whose answers are known without the program."""
from __future__ import annotations

SEVEN = "1 2 3 4 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n"  # Options 2, 4 and 6 only.
UNIQUE = "grid { c.. / ... }\nfill { cat, ore, co, ar, te }\n"
TWO = "grid { .. / .. }\nfill { ab, cd, ac, bd }\n"  # A fill and its mirror image.
NONE = "grid { q.. }\nfill { cat }\n"
DOMINOES = "grid 2x4\npiece D any turning { .. }\n"  # 5 tilings, 4 up to symmetry.
BEST = 'tiles "cats" use any\nspell 1 of { at=10, cat=30, act=30, cast=20 }\nmaximize score\n'
QUEENS = {8: 92, 10: 724, 11: 2680, 12: 14200, 13: 73712}


def queens(size: int, with_costs: bool = False) -> str:
    """Nobody has counted the solutions for a size of 28 or more."""
    lines = [
        " ".join(
            [f"{kind}{i}" for kind in "rc" for i in range(size)]
            + ["|"]
            + [f"{kind}{i}" for kind in "ab" for i in range(2 * size - 1)]
        )
    ]
    for row in range(size):
        for column in range(size):
            cost = f" |{1 + (row * row + 3 * row * column + column) % 4}" if with_costs else ""
            lines.append(f"r{row} c{column} a{row + column} b{row - column + size - 1}{cost}")
    return "\n".join(lines) + "\n"


def pigeons(holes: int, may_stay_out: bool = False) -> str:
    """One pigeon too many: a search takes 2**holes steps or more to prove that. One that stays out costs 1."""
    birds = [f"p{i}" for i in range(holes + 1)]
    lines = [" ".join(birds + ["|"] + [f"h{i}" for i in range(holes)])]
    for bird in birds:
        lines += [f"{bird} h{i}" for i in range(holes)] + ([f"{bird} |1"] if may_stay_out else [])
    return "\n".join(lines) + "\n"
