"""Only type-checked: the installed types must take good calls, and each ignored error must be one."""

import wordcover

level: wordcover.Level = wordcover.generate("word-search", seed=1, words=["cat", wordcover.CluedWord("dog", "Pet")])
found: int = wordcover.parse(level.text, max_memory=1 << 20).count(threads=2).found
wordcover.generate("overlap", rows="4")  # type: ignore[arg-type]
wordcover.generate("overlap", row=4)  # type: ignore[call-arg]
wordcover.Game(level).hint().hint.move  # type: ignore[union-attr]
