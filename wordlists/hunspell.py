"""Every form that the affix rules of a Hunspell dictionary make of its stems. Compounds are not formed."""
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Affix:
    strip: str
    add: str
    flags: tuple[str, ...]  # Of the affixes that may follow it.
    condition: re.Pattern[str]
    combines: bool  # With an affix at the other end.


@dataclass(frozen=True)
class Entry:
    stem: str
    flags: tuple[str, ...]
    tags: str  # Such as "po:nom is:mas".


class Hunspell:
    def __init__(self, dic: Path) -> None:
        self.dic = dic
        self.settings: dict[str, str] = {}
        self.affixes: dict[str, dict[str, list[Affix]]] = {"PFX": defaultdict(list), "SFX": defaultdict(list)}
        combines: dict[tuple[str, str], bool] = {}
        for line in dic.with_suffix(".aff").read_text(encoding="utf-8").splitlines():
            name, *fields = line.split() or [""]
            if name not in self.affixes:
                self.settings[name] = fields[0] if fields else ""
            elif (name, fields[0]) not in combines:
                combines[name, fields[0]] = fields[1] == "Y"
            else:
                flag, strip, addition, condition = (fields + ["."])[:4]
                add, _, flags = addition.partition("/")
                # An elided article is a word of its own.
                if "'" not in add and "’" not in add:
                    self.affixes[name][flag].append(Affix(
                        strip.removeprefix("0"), add.removeprefix("0"), self.split_flags(flags),
                        re.compile(f"^{condition}" if name == "PFX" else f"{condition}$"), combines[name, flag]))

    def split_flags(self, flags: str) -> tuple[str, ...]:
        return tuple(re.findall(".." if self.settings.get("FLAG") == "long" else ".", flags))

    def has(self, flags: tuple[str, ...], *settings: str) -> bool:
        return any(self.settings.get(setting) in flags for setting in settings)

    def entries(self) -> Iterator[Entry]:
        for line in self.dic.read_text(encoding="utf-8").splitlines()[1:]:
            word, _, tags = line.replace("\t", " ").partition(" ")
            stem, _, flags = word.partition("/")
            if stem and not self.has(self.split_flags(flags), "FORBIDDENWORD", "ONLYINCOMPOUND"):
                yield Entry(stem, self.split_flags(flags), tags)

    def suffixed(self, word: str, flags: tuple[str, ...]) -> Iterator[tuple[str, Affix]]:
        for flag in flags:
            for affix in self.affixes["SFX"].get(flag, []):
                if word.endswith(affix.strip) and affix.condition.search(word):
                    yield word.removesuffix(affix.strip) + affix.add, affix

    def forms(self, entry: Entry) -> set[str]:
        combining = set() if self.has(entry.flags, "NEEDAFFIX") else {entry.stem}
        forms = set(combining)
        for word, affix in self.suffixed(entry.stem, entry.flags):
            made = {longer for longer, _ in self.suffixed(word, affix.flags)}
            if not self.has(affix.flags, "NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX"):
                made.add(word)
            forms |= made
            if affix.combines:
                combining |= made
        for flag in entry.flags:
            for affix in self.affixes["PFX"].get(flag, []):
                if entry.stem.startswith(affix.strip) and affix.condition.search(entry.stem):
                    words = combining if affix.combines else combining & {entry.stem}
                    forms |= {affix.add + word.removeprefix(affix.strip) for word in words}
        return forms
