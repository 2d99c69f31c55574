"""Pictures and books. tests/browser plays the pages."""
import os
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

from program import ROOT, ProgramTest

KINDS = "overlap tiling word-search fill-in crisscross codeword wheel jigsaw anagram".split()
HIDDEN = "grid { z e b / # a r }\nplace 1 of dictionary where length 5 on paths king\ncover 1\n"
AWKWARD = "<b>R&amp;B</b> 'x' </script>"
needs_poppler = unittest.skipUnless(shutil.which("pdftotext") or os.environ.get("CI"), "needs poppler-utils")


class RenderTest(ProgramTest):
    def tool(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True).stdout

    def pages(self, name):
        return self.tool("pdftotext", name, "-").split("\f")[:-1]

    def svg_text(self, name):
        return list(map(str.strip, ElementTree.parse(self.folder / name).getroot().itertext()))

    def test_every_kind_in_every_format(self):
        for kind in KINDS:
            self.write(f"{kind}.puzzle", self.wordcover("generate", kind, "--seed", 1).out)
        for extension, start in [("svg", b"<"), ("png", b"\x89PNG"), ("pdf", b"%PDF"), ("html", b"<!DOCTYPE")]:
            self.wordcover("render", *[f"{kind}.puzzle" for kind in KINDS], "--parts", "both",
                           "-o", f"all.{extension}")
            self.assertTrue((self.folder / f"all.{extension}").read_bytes().startswith(start))
        self.assertIn("Jigsaw", " ".join(self.svg_text("all.svg")))

    def test_any_spec_is_drawn(self):
        self.wordcover("render", *sorted((ROOT / "examples").glob("*.puzzle")), "-o", "gallery.svg")
        self.assertIn("ANT", self.svg_text("gallery.svg"))

    def test_only_the_answer_shows_the_word(self):
        self.write("a.puzzle", HIDDEN)
        self.wordcover("render", "a.puzzle", "-o", "puzzle.svg")
        self.wordcover("render", "a.puzzle", "--answers", "-o", "answer.svg")
        self.assertNotIn("ZEBRA", self.svg_text("puzzle.svg"))
        self.assertIn("ZEBRA", self.svg_text("answer.svg"))

    @needs_poppler
    def test_a_book_has_its_keys_at_the_back(self):
        self.write("a.puzzle", HIDDEN)
        self.wordcover("render", *["a.puzzle"] * 4, "--title", "Stripes", "--paper", "letter", "--per-page", 2,
                       "-o", "book.pdf")
        title, *puzzles, keys = self.pages("book.pdf")
        self.assertIn("Stripes", title)
        self.assertEqual(len(puzzles), 2)
        self.assertNotIn("ZEBRA", "".join(puzzles))
        self.assertEqual(keys.count("ZEBRA"), 4)
        self.assertIn("612 x 792", self.tool("pdfinfo", "book.pdf"))
        for font in self.tool("pdffonts", "book.pdf").splitlines()[2:]:
            self.assertEqual(font.split()[-5], "yes", f"not embedded: {font}")

    @needs_poppler
    def test_text_stays_text_in_any_script(self):
        for title in [AWKWARD, "Λέξεις", "Слова", "תשבץ"]:
            self.write("a.puzzle", f'title "{title}"\n{HIDDEN}')
            self.wordcover("render", "a.puzzle", "-o", "a.svg")
            self.wordcover("render", "a.puzzle", "-o", "a.pdf")
            self.assertIn(title, self.svg_text("a.svg"))
            self.assertIn(title, self.pages("a.pdf")[0])

    def test_a_missing_font_is_reported(self):
        self.write("a.puzzle", f'title "\U000f1234"\n{HIDDEN}')
        self.assertIn("font", self.wordcover("render", "a.puzzle", "-o", "a.pdf", status=None).err)
        self.write("a.puzzle", HIDDEN)
        self.assertIn("No Such Face", self.refused("render", "a.puzzle", "--font", "No Such Face", "-o", "b.pdf"))

    def test_nothing_is_written_unless_all_is(self):
        self.write("a.puzzle", HIDDEN)
        self.write("none.puzzle", "grid 1x3\nfill { bird }\n")
        self.write("book.pdf", "the last edition")
        self.wordcover("render", "a.puzzle", "none.puzzle", "-o", "book.pdf", status=1)
        self.assertIn(".svg", self.refused("render", "a.puzzle", "-o", "a.gif"))
        self.assertEqual(self.files(), ["a.puzzle", "book.pdf", "none.puzzle"])
        self.assertEqual((self.folder / "book.pdf").read_text(), "the last edition")
