"""Loading a puzzle, and the questions about its solutions."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypedDict, Unpack

from ._bridge import Handle, call, long_call
from ._errors import Error
from ._plain import decode
from ._values import Answers, Count, Explanation, Grade, Layout, Level, Solution, Uniqueness, Violation
from ._words import AnyPath, Lexicon, with_lexicon

#: A few hundredths of a second, after which Python can see a Ctrl-C.
_SLICE_STEPS = 2_000_000


class ParseOptions(TypedDict, total=False):
    lexicon: Lexicon | None
    encoding: str  #: Of bytes that are not UTF-8 or UTF-16.
    max_memory: int  #: In bytes. A puzzle that needs more is refused before it is built.
    catalogue: str  #: The text of one, in whose sentences the rules, hints and rulings are told.


class SearchOptions(TypedDict, total=False):
    steps: int
    threads: int
    seed: int
    up_to_symmetry: bool


class Puzzle:
    """From `parse` or `load`. Threads may share it, and a notebook shows it as a picture."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    @property
    def text(self) -> str:
        """As a .puzzle file, or a .dlx file for a matrix."""
        return str(self._ask("text"))

    def layout(self) -> Layout:
        return decode(Layout, self._ask("layout"))

    def solve(self, limit: int = 1, **options: Unpack[SearchOptions]) -> Answers:
        return decode(Answers, self._ask("solve", limit=limit, **options))

    def solutions(self, *, seed: int | None = None) -> Iterator[Solution]:
        """Finds each as the loop asks for it; with an objective, the best ones only."""
        search = Handle(call("search", puzzle=self._handle, seed=seed))
        while (found := call("stepSearch", search=search, steps=_SLICE_STEPS))["event"] != "finished":
            if found["event"] == "solution":
                yield decode(Solution, found["solution"])

    def count(self, **options: Unpack[SearchOptions]) -> Count:
        return decode(Count, self._ask("count", **options))

    def check(self, **options: Unpack[SearchOptions]) -> Uniqueness:
        return decode(Uniqueness, self._ask("check", **options))

    def explain(self, **options: Unpack[SearchOptions]) -> Explanation:
        """Why there is no solution, or more than one."""
        return decode(Explanation, self._ask("explain", **options))

    def verify(self, answer: Solution | str) -> Violation | None:
        """The first rule that the answer, or its JSON, breaks; None if it is a solution."""
        broken = self._ask("verify", answer=answer)
        return decode(Violation, broken) if broken else None

    def grade(self, *, steps: int | None = None) -> Grade | None:
        """None if the steps ran out."""
        grade = self._ask("grade", steps=steps)
        return decode(Grade, grade) if grade else None

    def to_ipuz(self, answer: Solution | None = None, *, steps: int | None = None) -> str:
        """With this answer, or else the first."""
        return str(self._ask("ipuz", answer=answer, steps=steps))

    def _repr_svg_(self) -> str | None:
        try:
            return str(long_call("draw", puzzles=[{"puzzle": self._handle}]))
        except Error:
            return None  # A matrix has no picture.

    def _ask(self, operation: str, **request: object) -> Any:
        return long_call(operation, puzzle=self._handle, **request)


#: A puzzle, or its text.
Source = str | Level | Puzzle


def parse(source: str | bytes, *, name: str = "", folder: AnyPath = "", **options: Unpack[ParseOptions]) -> Puzzle:
    """Reads a spec, an ipuz or puz file, a text grid or, if `name` ends in .dlx, a matrix.

    Word files are found from `folder`. For a stranger's spec, pass `Lexicon(allow_files=False)` and `max_memory`.
    """
    return Puzzle(Handle(long_call("parse", source, name=name, folder=folder, **with_lexicon(options))))


def load(path: AnyPath, **options: Unpack[ParseOptions]) -> Puzzle:
    """Parses a file, whose word files are found from its own folder."""
    return parse(Path(path).read_bytes(), name=str(Path(path)), folder=Path(path).parent, **options)


def puzzle_handle(source: Source, **options: Unpack[ParseOptions]) -> Handle:
    if isinstance(source, Puzzle):
        return source._handle
    return parse(source.text if isinstance(source, Level) else source, **options)._handle
