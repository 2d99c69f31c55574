"""Pictures and books. tests/browser plays the pages."""
import subprocess
from xml.etree import ElementTree

from pdf import needs_poppler
from program import ROOT, ProgramTest

KINDS = "overlap tiling word-search fill-in crisscross codeword wheel jigsaw anagram".split()
HIDDEN = "grid { z e b / # a r }\nplace 1 of dictionary where length 5 on paths king\ncover 1\n"
AWKWARD = "<b>R&amp;B</b> 'x' </script>"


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

    def drawn(self, spec, *options):
        self.write("a.puzzle", spec)
        self.wordcover("render", "a.puzzle", *options, "-o", "a.svg")
        return ElementTree.parse(self.folder / "a.svg").getroot()

    def places(self, spec, *options):
        texts = self.drawn(spec, *options).findall("{*}text")
        return {text.text: (float(text.get("x")), float(text.get("y"))) for text in texts}

    def test_hexagons_lie_half_a_cell_apart(self):
        spec = "hex\ngrid { a b / c d }\nplace all of { abcd } on paths king"
        at = self.places(spec)
        self.assertAlmostEqual(at["C"][0], (at["A"][0] + at["B"][0]) / 2, delta=0.02)
        outlines = [path.get("d") for path in self.drawn(spec).findall("{*}path")]
        self.assertEqual(sum(outline.count("C") == 6 for outline in outlines), 4, "six rounded corners each")
        self.assertIn("A B\n C D\n", self.wordcover("solve", "a.puzzle").out)

    def test_the_letters_of_cages_and_columns_are_sorted(self):
        at = self.places('grid 2x2\nfill { to, an, ta, on }\ncontains "toa" in { r1c1 r1c2 r2c1 }')
        self.assertIn("AOT", at)
        self.assertRegex(self.wordcover("solve", "a.puzzle").out, r"\| T   . \|\n\+   \+---\+\n\| . \| N\n")
        at = self.places('grid 2x2\nfill dictionary\ncontains "ta" in column 1\ncontains "on" in column 2')
        self.assertEqual((at["A"][0], at["N"][1]), (at["T"][0], at["A"][1]))
        self.assertLess(at["A"][1], at["T"][1])

    def test_tracks_are_named_and_their_words_listed(self):
        spec = "grid 2x2\nplace all of { to, go } along { r1c1 r2c1 r2c2 r1c2 }\n"
        spec += 'contains "t" in r1c1'
        self.assertIn("A", self.places(spec))
        self.assertIn("TO, GO", self.places(spec, "--answers"))
        self.assertIn("↓", self.wordcover("solve", "a.puzzle").out)

    def test_links_and_seams_are_drawn(self):
        def strokes(spec):
            return sum(path.get("d").count("M") for path in self.drawn(spec).findall("{*}path"))
        board = "grid { a b c d }\nplace all of { ab } on paths linked\nlink r1c1 to r1c2\n"
        self.assertEqual(strokes(board + "link r1c1 to { r1c3 r1c4 }"), strokes(board) + 2)
        self.assertEqual(strokes(board + "wrap across"), strokes(board) + 4, "an edge and an arrow at each end")

    def test_a_chain_is_numbered(self):
        at = self.places("grid { d o g u m }\nplace all of { gum, dog } on paths king chained", "--answers")
        self.assertLessEqual({"1. DOG", "2. GUM"}, set(at))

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
                       "--keys-per-page", 4, "-o", "book.pdf")
        title, blank, *puzzles, keys = self.pages("book.pdf")
        self.assertIn("Stripes", title)
        self.assertEqual((blank.strip(), len(puzzles)), ("", 2))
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
