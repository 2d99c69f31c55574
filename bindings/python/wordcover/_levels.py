"""Any number of levels as one file."""

from collections.abc import Iterable

from ._bridge import long_call
from ._plain import decode
from ._puzzle import Source, puzzle_handle
from ._values import Level
from ._words import Lexicon


def store_levels(levels: Iterable[Source], *, steps: int | None = None, lexicon: Lexicon | None = None) -> str:
    """The file's text, with all that playing each level needs. Each must have one solution."""
    def stored(level: Source) -> str:
        if isinstance(level, Level) and level.stored:
            return level.stored
        return str(long_call("level", puzzle=puzzle_handle(level, lexicon=lexicon), steps=steps)["stored"])

    return str(long_call("storeLevels", stored=[stored(level) for level in levels]))


def load_levels(file: str | bytes) -> list[Level]:
    """From the file's contents. It neither searches nor opens a word list."""
    return [decode(Level, level) for level in long_call("loadLevels", file)]
