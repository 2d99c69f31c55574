"""What the library returns: immutable values, which can be compared and pickled."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from ._errors import Error, InputWarning

#: (row, column), from 0.
Cell = tuple[int, int]
Cells = tuple[Cell, ...]
Texts = tuple[str, ...]
Difficulty = Literal["easy", "medium", "hard"]
Direction = Literal["right", "left", "down", "up", "downright", "downleft", "upright", "upleft"]
Technique = Literal["only choice", "common letter", "look ahead", "chain", "guess"]
Verdict = Literal["none", "unique", "several", "undecided"]


@dataclass(frozen=True)
class Word:
    word: str  #: In capitals.
    spelling: str = ""  #: As its list wrote it.
    score: int = 0
    cells: Cells = ()
    tiles: Texts = ()  #: "?" is a blank.
    rule: int = 0  #: From 1, if a sharing rule placed it.


@dataclass(frozen=True)
class CluedWord:
    word: str
    clue: str = ""


@dataclass(frozen=True)
class Quotation:
    text: str
    author: str = ""


@dataclass(frozen=True)
class Theme:
    name: str
    title: str
    words: Texts


@dataclass(frozen=True)
class PlacedPiece:
    name: str
    cells: Cells
    letters: Texts = ()


@dataclass(frozen=True)
class Solution:
    grid: tuple[Texts, ...] = ()  #: A cell holds its letter, "#" for a block, or "" if it is empty.
    words: tuple[Word, ...] = ()
    pieces: tuple[PlacedPiece, ...] = ()
    blanks: Cells = ()
    objective: int | None = None
    options: tuple[int, ...] | None = None  #: Of a .dlx matrix, from 1.


@dataclass(frozen=True)
class Answers:
    outcome: Literal["finished", "stopped", "undecided"]  #: "stopped" once the limit was found.
    solutions: tuple[Solution, ...]


@dataclass(frozen=True)
class Count:
    found: int  #: Only a lower bound unless `complete`.
    complete: bool
    objective: int | None


@dataclass(frozen=True)
class Uniqueness:
    verdict: Verdict
    solutions: tuple[Solution, ...]  #: Up to two.


@dataclass(frozen=True)
class Violation:
    rule: str  #: The statement's keyword.
    message: str
    cell: Cell | None
    line: int
    column: int


@dataclass(frozen=True)
class Reason:
    text: str
    cells: Cells
    line: int
    column: int


@dataclass(frozen=True)
class Conflict:
    #: Each reason is enough; or all are needed; or the budget did not show that all are.
    kind: Literal["each_alone", "minimal", "unreduced"]
    reasons: tuple[Reason, ...]
    way_out: str  #: A change that would help, if one was found.


@dataclass(frozen=True)
class Difference:
    solution: Solution
    own: Solution  #: What the other solution lacks.


@dataclass(frozen=True)
class Explanation:
    verdict: Verdict
    conflict: Conflict | None  #: For "none".
    differences: tuple[Difference, ...]  #: Two, for "several".
    cells: Cells  #: Those in which they differ.


@dataclass(frozen=True)
class Grade:
    difficulty: Difficulty
    hardest: Technique
    steps: dict[Technique, int] = field(hash=False)
    effort: int  #: Ranks puzzles of one kind and size by their deductions.
    hunt_points: int  #: Ranks them by how hard the words are to think of and to see.


@dataclass(frozen=True)
class Level:
    """A puzzle with one solution. A notebook shows it as a picture."""

    text: str = field(repr=False)  #: Its .puzzle file.
    title: str
    language: str
    theme: str
    answer: Solution = field(repr=False)
    grade: Grade
    #: A stored level lists them for every kind, and a generated one for a wheel. `Game.swipe` knows them in both.
    bonus_words: Texts = field(repr=False)
    message: str  #: The letters that a word search hides.
    seed: int | None  #: None if it is from `load_levels`.
    stored: str | None = field(repr=False)  #: What a Game needs of a level from `load_levels`.

    def _repr_svg_(self) -> str | None:
        from ._drawing import to_svg  # That module needs this one.
        try:
            return to_svg(self)
        except Error as error:
            warnings.warn(f"no picture: {error}", InputWarning)
            return None


@dataclass(frozen=True)
class Move:
    """Text may be in any case."""

    kind: Literal["letter", "word", "spelling", "piece"]
    text: str = ""
    cells: Cells = ()
    letters: Texts = ()

    @staticmethod
    def write(cell: Cell, letter: str) -> "Move":
        """An empty `letter` rubs the cell out."""
        return Move("letter", letter, (cell,))

    @staticmethod
    def trace(cells: Iterable[Cell], word: str = "") -> "Move":
        """With no `word`, it is read from the board."""
        return Move("word", word, tuple(cells))

    @staticmethod
    def spell(word: str, tiles: Iterable[str] = ()) -> "Move":
        """With no `tiles`, any that spell the word will do."""
        return Move("spelling", word, (), tuple(tiles))

    @staticmethod
    def place(piece: str, cells: Iterable[Cell], letters: Iterable[str] = ()) -> "Move":
        """`letters` may say which way round the piece lies."""
        return Move("piece", piece, tuple(cells), tuple(letters))


@dataclass(frozen=True)
class Subject:
    """A part of the puzzle, and the cells to highlight."""

    kind: Literal["cell", "slot", "word", "word_count", "tile", "piece", "label", "other"]
    name: str
    cells: Cells


@dataclass(frozen=True)
class Ruling:
    """True if the move is legal. It may still be a mistake."""

    legal: bool
    fault: Literal["none", "wrong_kind", "off_board", "bad_route", "bad_piece", "bad_letter", "letter_clash",
                   "not_a_word", "repeated", "occupied", "too_many", "no_tiles", "other"]
    message: str  #: A sentence for the player.
    key: str  #: That of the sentence in a catalogue.
    cell: Cell | None
    clash: int | None  #: The index of a move in its way.
    subject: Subject

    def __bool__(self) -> bool:
        return self.legal


@dataclass(frozen=True)
class Swipe:
    #: An answer now lies in its place, unless `ruling` names a wrong move in its way.
    kind: Literal["answer", "bonus", "already_found", "no_word", "undecided"]
    word: str
    message: str  #: A sentence for the player.
    move: Move | None
    ruling: Ruling


@dataclass(frozen=True)
class Rival:
    move: Move
    forced_moves: int
    dead_end: Subject


@dataclass(frozen=True)
class Hint:
    """Show `nudge`, `reason`, `opening` and `answer` one at a time: each gives more away."""

    technique: Technique
    subject: Subject
    choices: int
    rivals: tuple[Rival, ...]
    move: Move
    nudge: str
    reason: str
    opening: str
    opening_cells: Cells
    answer: str


@dataclass(frozen=True)
class Advice:
    outlook: Literal["possible", "impossible", "undecided"]  #: Whether some solution has all the moves made.
    mistake: int | None  #: The index of the first move after which it was impossible.
    hint: Hint | None


@dataclass(frozen=True)
class GameState:
    moves: tuple[Move, ...]
    letters: tuple[Texts, ...]  #: By row and column: the letter that the player sees, or "".
    uses_left: tuple[tuple[int | None, ...], ...]  #: How many more words may pass; None if there is no limit.
    bonus_found: Texts
    solved: bool


@dataclass(frozen=True)
class Range:
    least: int
    most: int | None


@dataclass(frozen=True)
class Square:
    block: bool
    given: str
    choices: Texts  #: Empty for any letter.
    label: int | None  #: A codeword's number.
    words: Range  #: How often words cover it.
    pieces: Range
    bar_right: bool
    bar_below: bool
    x: float  #: Its centre, in cell widths from the top left; this places hexagons too.
    y: float


@dataclass(frozen=True)
class Slot:
    number: int
    direction: Direction
    cells: Cells
    clue: str


@dataclass(frozen=True)
class Wanted:
    """What one word rule tells the player to look for."""

    count: Range
    length: Range
    words: Texts  #: The list to show, if there is one.
    within: Texts  #: The letters to make them from, if it names some.
    track: Cells


@dataclass(frozen=True)
class Tile:
    text: str
    value: int
    count: int


@dataclass(frozen=True)
class Piece:
    name: str
    shape: tuple[tuple[Square, ...], ...]
    copies: Range
    freedom: Literal["fixed", "turning", "flipping"]


@dataclass(frozen=True)
class Region:
    name: str
    cells: Cells


@dataclass(frozen=True)
class Cage:
    letters: Texts
    cells: Cells


@dataclass(frozen=True)
class Mark:
    key: str
    cell: Cell
    text: str


@dataclass(frozen=True)
class Layout:
    """What a game draws."""

    title: str
    author: str
    language: str
    rules: str  #: In a player's words.
    notes: dict[str, str] = field(hash=False)
    grid: tuple[tuple[Square, ...], ...]
    slots: tuple[Slot, ...]
    wanted: tuple[Wanted, ...]
    wheel: Texts  #: In the order to show.
    tiles: tuple[Tile, ...]
    pieces: tuple[Piece, ...]
    regions: tuple[Region, ...]
    cages: tuple[Cage, ...]
    links: tuple[tuple[Cells, Cells], ...]
    marks: tuple[Mark, ...]
    hex: bool
    wraps_across: bool
    wraps_down: bool
    shows_givens: bool  #: False where the given letters are the answer, as in a crossword with clues.
    shows_numbers: bool
    shows_blocks: bool  #: Otherwise blocks are left out of the picture.
