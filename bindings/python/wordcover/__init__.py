"""Solve, generate and play word-tiling and letter-overlap puzzles.

A call that may take long releases the GIL, and Ctrl-C stops it. Its `steps` count work, not time, so a budget
ends at the same point on every machine. A wrong argument raises ValueError, and a fault in a puzzle or a word list
raises Error.
"""

from ._bridge import GENERATOR_VERSION, KINDS, VERSION
from ._drawing import to_html, to_svg
from ._errors import BudgetError, Error, InputWarning
from ._game import Game
from ._generating import GenerateOptions, Generation, generate, generate_many
from ._levels import load_levels, store_levels
from ._matrix import Matrix
from ._puzzle import Puzzle, load, parse
from ._values import (
    Advice, Answers, Cage, Cell, CluedWord, Conflict, Count, Difference, Explanation, GameState, Grade, Hint, Layout,
    Level, Mark, Move, Piece, PlacedPiece, Quotation, Range, Reason, Region, Rival, Ruling, Slot, Solution, Square,
    Subject, Swipe, Theme, Tile, Uniqueness, Violation, Wanted, Word)
from ._words import Lexicon, WordList, read_words, themes, words

__version__ = VERSION

__all__ = [
    "Advice", "Answers", "BudgetError", "Cage", "Cell", "CluedWord", "Conflict", "Count", "Difference", "Error",
    "Explanation", "GENERATOR_VERSION", "Game", "GameState", "GenerateOptions", "Generation", "Grade", "Hint",
    "InputWarning", "KINDS", "Layout", "Level", "Lexicon", "Mark", "Matrix", "Move", "Piece", "PlacedPiece", "Puzzle",
    "Quotation", "Range", "Reason", "Region", "Rival", "Ruling", "Slot", "Solution", "Square", "Subject", "Swipe",
    "Theme", "Tile", "Uniqueness", "Violation", "Wanted", "Word", "WordList", "generate", "generate_many", "load",
    "load_levels", "parse", "read_words", "store_levels", "themes", "to_html", "to_svg", "words",
]
