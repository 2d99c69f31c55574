"""A puzzle being played."""

from collections.abc import Iterable
from typing import Unpack

from ._bridge import Handle, call, long_call
from ._plain import decode
from ._puzzle import ParseOptions, Puzzle, Source, puzzle_handle
from ._values import Advice, Cell, GameState, Layout, Level, Move, Ruling, Swipe
from ._words import with_lexicon


class Game:
    def __init__(self, puzzle: Source, *, steps: int | None = None, **options: Unpack[ParseOptions]) -> None:
        """A level from `load_levels` is played without the dictionary."""
        if isinstance(puzzle, Puzzle) and options:
            raise ValueError(f"a parsed puzzle takes no {', '.join(options)} here; parse does")
        if isinstance(puzzle, Level) and puzzle.stored:
            self._handle = Handle(long_call("storedGame", puzzle.stored, **with_lexicon(options)))
        else:
            self._handle = Handle(long_call("game", puzzle=puzzle_handle(puzzle, **options), steps=steps))

    def layout(self) -> Layout:
        return decode(Layout, call("gameLayout", game=self._handle))

    def state(self) -> GameState:
        return decode(GameState, call("state", game=self._handle))

    def swipe(self, word: str | Iterable[Cell], *, steps: int | None = None) -> Swipe:
        """The player made a word, in any kind of puzzle: its text, or the cells of a drag."""
        move = Move.spell(word) if isinstance(word, str) else Move.trace(word)
        return decode(Swipe, long_call("swipe", game=self._handle, move=move, steps=steps))

    def play(self, move: Move) -> Ruling:
        """Makes the move if it is legal."""
        return decode(Ruling, call("play", game=self._handle, move=move))

    def check(self, move: Move) -> Ruling:
        """What `play` would say."""
        return decode(Ruling, call("checkMove", game=self._handle, move=move))

    def undo(self) -> bool:
        """False if there is nothing to undo."""
        return bool(call("undo", game=self._handle))

    def redo(self) -> bool:
        return bool(call("redo", game=self._handle))

    def take_back(self, index: int) -> None:
        """Removes one move and keeps the later ones."""
        call("takeBack", game=self._handle, index=index)

    def find_mistake(self, *, steps: int | None = None) -> Advice:
        """Goes on from where the steps ran out, as does `hint`."""
        return decode(Advice, long_call("findMistake", game=self._handle, steps=steps))

    def hint(self, *, steps: int | None = None) -> Advice:
        return decode(Advice, long_call("hint", game=self._handle, steps=steps))

    def save(self) -> str:
        return str(call("save", game=self._handle))

    def restore(self, save: str | bytes) -> None:
        """Raises Error, and changes nothing, if the save is damaged or from another puzzle."""
        call("restore", save, game=self._handle)
