"""Pictures and playable pages. Their text is set in the reader's fonts, so neither needs Cairo."""

from typing import Literal

from ._bridge import long_call
from ._puzzle import Source, puzzle_handle
from ._values import Level, Solution
from ._words import Lexicon

#: Without a solution, a puzzle is solved if its answer is needed.
Drawable = Source | tuple[Source, Solution]
Parts = Literal["puzzles", "answers", "both"]


def to_svg(*puzzles: Drawable, parts: Parts = "puzzles", title: str = "", lower_case: bool = False,
           word_bank: bool = False, name_line: bool = False, steps: int | None = None,
           lexicon: Lexicon | None = None) -> str:
    """With `word_bank`, a crossword lists its answers; `name_line` is for a pupil's name and the date."""
    return _draw(puzzles, lexicon, format="svg", parts=parts, title=title, lower_case=lower_case, word_bank=word_bank,
                 name_line=name_line, steps=steps)


def to_html(*puzzles: Drawable, parts: Parts = "both", title: str = "", steps: int | None = None,
            lexicon: Lexicon | None = None) -> str:
    """One file that plays the puzzles in a browser."""
    return _draw(puzzles, lexicon, format="html", parts=parts, title=title, steps=steps)


def _draw(puzzles: tuple[Drawable, ...], lexicon: Lexicon | None, **request: object) -> str:
    entries = []
    for drawable in puzzles:
        if isinstance(drawable, tuple):
            entries.append({"puzzle": puzzle_handle(drawable[0], lexicon=lexicon), "answer": drawable[1]})
        else:
            answer = drawable.answer if isinstance(drawable, Level) else None
            entries.append({"puzzle": puzzle_handle(drawable, lexicon=lexicon), "answer": answer})
    return str(long_call("draw", puzzles=entries, **request))
