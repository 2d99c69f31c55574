"""Making puzzles that are proven to have one solution."""

import secrets
from collections.abc import Iterable
from typing import Literal, TypedDict, Unpack

from ._bridge import Handle, call, long_call
from ._plain import decode
from ._values import CluedWord, Difficulty, Direction, Level, Quotation
from ._words import AnyPath, Lexicon, with_lexicon


class GenerateOptions(TypedDict, total=False):
    """The flags of `wordcover generate`. One that the kind has no use for is an Error."""

    difficulty: Difficulty
    language: str
    rows: int
    columns: int
    title: str
    #: What answers are made from: a file, an added list, or the words. For a file's clues, pass `read_words(path)`.
    words: AnyPath | Iterable[str | CluedWord]
    theme: str  #: A name from `themes`, "random" or "none".
    accept: AnyPath  #: What a solver might think of; by default, the dictionary.
    exclude: AnyPath  #: Never answers, nor readable in the grid.
    avoid: Iterable[str]  #: Answers that earlier puzzles have used.
    word_count: int
    letter_count: int  #: Of a wheel.
    added_letters: Iterable[str]  #: To add to the alphabet, such as "ch".
    grid: str  #: The pattern of blocks, as between the braces of a spec's `grid`.
    board: Literal["square", "hex"]
    style: Literal["free-form", "american", "british"]  #: Of a crossword.
    message: str  #: Of a word search, as are the next two.
    shape: str
    directions: Iterable[Direction | Literal["all"]]
    texts: Iterable[str | Quotation]  #: Of quote drops.
    lexicon: Lexicon | None


def _generator(kind: str, options: GenerateOptions) -> Handle:
    return Handle(long_call("generator", kind=kind, **with_lexicon(options)))


def _any_seed(seed: int | None) -> int:
    # Short enough to read out, as on the command line.
    return secrets.randbelow(10**9) if seed is None else seed


def generate(kind: str, *, seed: int | None = None, steps: int | None = None,
             **options: Unpack[GenerateOptions]) -> Level:
    """`kind` is one of KINDS. Without a seed it takes a random one, which the level tells."""
    return generate_many(kind, 1, seed=seed, steps=steps, **options)[0]


def generate_many(kind: str, count: int, *, seed: int | None = None, steps: int | None = None, threads: int = 1,
                  **options: Unpack[GenerateOptions]) -> list[Level]:
    """Different puzzles, of which the first is that of `generate`. Threads never change them."""
    levels = long_call("generate", generator=_generator(kind, options), seed=_any_seed(seed), count=count, steps=steps,
                       threads=threads)
    return [decode(Level, level) for level in levels]


class Generation:
    """The same as `generate`, a frame at a time."""

    def __init__(self, kind: str, *, seed: int | None = None, **options: Unpack[GenerateOptions]) -> None:
        self._handle = Handle(call("generation", generator=_generator(kind, options), seed=_any_seed(seed)))

    def step(self, steps: int | None = None) -> Level | None:
        """Works for one frame, or for `steps`. None means: call again."""
        level = long_call("stepGeneration", generation=self._handle, steps=steps)
        return decode(Level, level) if level else None
