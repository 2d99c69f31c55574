"""A word wheel in the terminal: type words, or ? for a hint.

usage: python3 wheel_game.py [SEED]
"""

import sys

import wordcover


def show(game: wordcover.Game) -> None:
    layout = game.layout()
    for squares, letters in zip(layout.grid, game.state().letters):
        print(" ".join(" " if square.block else letter or "_" for square, letter in zip(squares, letters)))
    print("Letters:", *layout.wheel)


def main() -> None:
    game = wordcover.Game(wordcover.generate("wheel", seed=int(sys.argv[1]) if sys.argv[1:] else None))
    show(game)
    for line in sys.stdin:
        if line.strip() != "?":
            print(game.swipe(line.strip()).message)
        elif hint := game.hint().hint:
            print(hint.nudge, hint.opening)
        show(game)
        if game.state().solved:
            print("Solved!")
            return


if __name__ == "__main__":
    main()
