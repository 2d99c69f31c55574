"""Word lists, and what a game asks of them."""

import functools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._bridge import FOLDER, Handle, call, long_call
from ._errors import Error
from ._plain import decode
from ._values import CluedWord, Theme, Word

AnyPath = str | os.PathLike[str]


class Lexicon:
    """Where word lists come from. It reads each once; a call that is given none uses a common one."""

    def __init__(self, *, allow_files: bool = True) -> None:
        """Without `allow_files`, a spec can open only the dictionaries and the lists that were added."""
        self._handle = Handle(call("lexicon", allow_files=allow_files, pack_folder=FOLDER / "languages"))

    def add(self, name: str, words: str | bytes | Iterable[str]) -> None:
        """Supplies a word file, or its lines, for specs and generators that name it."""
        file = words if isinstance(words, (str, bytes)) else "\n".join(words)
        call("addWords", file, lexicon=self._handle, name=name)

    def add_pack(self, pack: bytes) -> None:
        """Supplies a .wclang file, in the place of any other for its language."""
        call("addPack", pack, lexicon=self._handle)


@functools.cache
def _common_lexicon() -> Lexicon:
    return Lexicon()


def lexicon_handle(lexicon: Lexicon | None) -> Handle:
    return (lexicon or _common_lexicon())._handle


def with_lexicon(options: Mapping[str, Any]) -> dict[str, object]:
    """The options as a request has them."""
    return {**options, "lexicon": lexicon_handle(options.get("lexicon"))}


class WordList:
    """From `words`. Case and accents do not matter, as far as the language has it so."""

    def __init__(self, handle: Handle, size: int) -> None:
        self._handle = handle
        self._size = size

    def __len__(self) -> int:
        return self._size

    def __contains__(self, text: str) -> bool:
        return bool(call("isWord", list=self._handle, text=text))

    def is_prefix(self, text: str) -> bool:
        return bool(call("isPrefix", list=self._handle, text=text))

    def like(self, pattern: str) -> list[Word]:
        """`?` is any letter, `[aeiou]` one of those, and `*` any run."""
        return self._find("like", pattern=pattern)

    def from_tiles(self, tiles: str) -> list[Word]:
        """Of "retina?" or "qu,i,t,?", where `?` is a blank."""
        return self._find("fromTiles", tiles=tiles)

    def on_board(self, board: str, *, diagonals: bool = True) -> list[Word]:
        """The words that can be traced on a board such as "cats/dore", each with one route."""
        return self._find("onBoard", board=board, diagonals=diagonals)

    def _find(self, operation: str, **request: object) -> list[Word]:
        return [decode(Word, word) for word in long_call(operation, list=self._handle, **request)]


def words(name: AnyPath | None = None, *, language: str = "en", lexicon: Lexicon | None = None) -> WordList:
    """A word file or an added list; by default, the language's dictionary."""
    opened = long_call("words", lexicon=lexicon_handle(lexicon), name=name, language=language)
    return WordList(Handle(opened["handle"]), opened["size"])


def themes(language: str = "en", *, lexicon: Lexicon | None = None) -> list[Theme]:
    return [decode(Theme, theme) for theme in call("themes", lexicon=lexicon_handle(lexicon), language=language)]


def read_words(path: AnyPath) -> list[CluedWord]:
    """The words and clues of a CSV or plain text file, for the `words` of a crossword."""
    entries = call("readWords", Path(path).read_bytes(), name=path)
    if not entries:
        raise Error("this list has no clues; `generate` and `words` take it by its path", os.fspath(path))
    return [decode(CluedWord, entry) for entry in entries]
