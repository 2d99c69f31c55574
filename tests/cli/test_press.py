"""The rules of print on demand, and a teacher's worksheets."""
import re
import struct
import zlib
from xml.etree import ElementTree

from pdf import Pdf, needs_poppler
from program import ROOT, ProgramTest

SEARCH = 'note kind "word-search"\ngrid { c a t / o x e / w x a }\nplace all of { tea, cow, cat } on lines all\n'
SAMPLES = [ROOT / "examples" / f"{name}.puzzle" for name in
           "anagram cages codeword fill-in jigsaw overlap quote-drop tiling word-search word-wheel".split()]
CLUED = """grid { s e a c o w / # # # a # # / # # # t # # }
fill { seacow, cat }
hide words
clue 1 across "Manatee (3,3)"
clue 2 down "Pet (3)"
"""


def search_of_side(side):
    rows = ["a b c" + " x" * (side - 3)] + ["x " * side] * (side - 1)
    return "grid { " + " / ".join(rows) + " }\nplace all of { abc } on lines all\n"


@needs_poppler
class PressTest(ProgramTest):
    def printed(self, *arguments):
        self.wordcover("render", *arguments, "-o", "a.pdf")
        return Pdf(self.folder / "a.pdf")

    def test_any_trim_size(self):
        self.write("a.puzzle", SEARCH)
        for paper, size in [("6x9in", (432, 648)), ("A5", (419.5, 595.3)), ("148 x 210 mm", (419.5, 595.3)),
                            ('8,5"×11"', (612, 792)), ("5.06x7.81in", (364.3, 562.3))]:
            self.assertEqual(tuple(round(side, 1) for side in self.printed("a.puzzle", "--paper", paper).size), size)
        for paper, fault in [("6x9", "with their unit"), ("6x9mm", "from 3.5"), ("x9in", "with their unit")]:
            self.assertIn(fault, self.refused("render", "a.puzzle", "--paper", paper, "-o", "b.pdf"))

    def test_a_book_is_black_with_sturdy_lines_and_type(self):
        book = self.printed(*SAMPLES, "--paper", "5x8in", "--per-page", 6, "--title", "Sampler")
        self.assertGreaterEqual(min(book.smallest_type()), 7)
        self.assertEqual(min(book.finest_line()), 0.75)
        self.assertFalse(book.has_bookmarks)
        for red, green, blue in book.colours():
            self.assertTrue(red == green == blue and (red <= 0.9 or red == 1), (red, green, blue))
        self.assertEqual(book.page_with("^1 Anagram|^1 Puzzle|^1$"), 3)
        for_screen = self.printed(*SAMPLES[:2], "--colour")
        self.assertTrue(for_screen.has_bookmarks and any(red != blue for red, _, blue in for_screen.colours()))

    def test_margins_are_mirrored_and_the_gutter_grows(self):
        self.write("a.puzzle", SEARCH)
        gutters = []
        for count, least in [(4, 0.375), (140, 0.5)]:
            book = self.printed(*["a.puzzle"] * count, "--paper", "6x9in")
            self.assertEqual(len(book.texts) > 150, count == 140, "the keys count too")
            right_page, left_page = book.margins(1), book.margins(2)
            self.assertAlmostEqual(right_page[0], left_page[1], delta=0.02)
            self.assertGreater(right_page[0], max(least, right_page[1]))
            self.assertGreaterEqual(min(right_page + left_page), 0.3)
            gutters.append(right_page[0])
        self.assertAlmostEqual(gutters[1] - gutters[0], 0.125, delta=0.02)

    def test_large_print(self):
        book = self.printed(*SAMPLES, "--paper", "6x9in", "--large-print")
        keys = book.page_with("^Answers$") - 1
        self.assertGreaterEqual(min(book.smallest_type()[:keys]), 16)
        self.assertGreaterEqual(min(book.smallest_type()[keys:]), 12)

    def test_a_grid_that_is_too_large_is_named(self):
        self.write("a.puzzle", search_of_side(19))
        self.assertGreaterEqual(self.printed("a.puzzle", "--paper", "6x9in", "--large-print").smallest_type()[0], 16)
        self.write("a.puzzle", search_of_side(21))
        self.assertIn("(21x21) has room for only 1",
                      self.refused("render", "a.puzzle", "--paper", "6x9in", "--large-print", "-o", "b.pdf"))
        self.write("a.puzzle", search_of_side(40))
        self.assertIn("less than 7 pt", self.wordcover("render", "a.puzzle", "--paper", "a6", "-o", "b.pdf").err)

    def test_long_clues_face_their_grid(self):
        self.write("a.puzzle", SEARCH)
        self.write("b.puzzle", CLUED.replace(" (3", " of the sea" * 45 + " (3"))
        book = self.printed("a.puzzle", "a.puzzle", "b.puzzle", "--paper", "6x9in", "--large-print")
        clues = book.page_with("Manatee")
        self.assertEqual(clues % 2, 0)
        self.assertIn("Notes", book.texts[clues - 2])
        self.assertRegex(book.texts[clues], r"3\s+Crossword")

    def test_per_page_reaches_the_keys(self):
        self.write("a.puzzle", SEARCH)
        for options, pages in [([], 6 + 1), (["--per-page", 2], 3 + 3),
                               (["--per-page", 2, "--keys-per-page", 6], 3 + 1)]:
            self.assertEqual(len(self.printed(*["a.puzzle"] * 6, *options).texts), pages, options)

    def test_each_pupil_gets_another_version(self):
        self.write("pets.txt", "rabbit\nGuinea Pig\ncat\n")
        self.wordcover("generate", "word-search", "--words", "pets.txt", "--size", "9x9", "--count", 3, "--seed", 1,
                       "--name-line", "--lower-case", "--title", "Pets", "-o", "a.pdf")
        *sheets, keys = Pdf(self.folder / "a.pdf").texts
        self.assertEqual(len({"".join(re.findall(r"\b[a-z]\b", sheet)) for sheet in sheets}), 3)
        for sheet in sheets:
            self.assertRegex(sheet, r"(?s)Name.*Pets.*cat\s+guinea pig\s+rabbit")
            self.assertNotRegex(sheet, r"\b[A-Z]\b")
        self.assertNotIn("Name", keys)


class SheetTest(ProgramTest):
    def texts(self, spec, *options):
        self.write("a.puzzle", spec)
        self.wordcover("render", "a.puzzle", *options, "-o", "a.svg")
        return [text.text for text in ElementTree.parse(self.folder / "a.svg").findall("{*}text")]

    def test_a_png_states_its_resolution(self):
        self.write("a.puzzle", SEARCH)
        self.wordcover("render", "a.puzzle", "--dpi", 300, "-o", "a.png")
        chunk = (self.folder / "a.png").read_bytes()[33:54]
        self.assertEqual(struct.unpack(">I4sIIBI", chunk), (9, b"pHYs", 11811, 11811, 1, zlib.crc32(chunk[4:17])))

    def test_a_word_search_has_one_list_in_the_order_of_its_language(self):
        spec = ('language es\ngrid { ñ u x x / n u b e / o s o x / a r b o }\n'
                'place all of { Oso, "ñu", nube, "ár bo" } on lines right')
        self.assertEqual(self.texts(spec)[-4:], ["ÁR BO", "NUBE", "ÑU", "OSO"])
        self.assertEqual(self.texts(spec, "--lower-case")[-4:], ["ár bo", "nube", "ñu", "oso"])

    def test_small_letters_follow_the_language(self):
        spec = "language tr\ngrid { ı l ı k }\nplace all of { ılık } on lines all"
        self.assertIn("ılık", self.texts(spec, "--lower-case"))

    def test_a_word_bank(self):
        self.assertNotIn("CAT", self.texts(CLUED))
        self.assertEqual(self.texts(CLUED, "--word-bank")[-3:], ["Word bank", "CAT", "SEA COW"])

    def test_only_clues_need_numbers(self):
        self.assertIn("1", self.texts("grid 1x3\nfill { cat }"))
        self.assertNotIn("1", self.texts("grid 1x3\nplace all of { cat } on slots"))
        self.assertNotIn("1", self.texts('grid 1x3\nfill dictionary where within "cat"'))

    def test_a_hidden_message_is_only_in_the_key(self):
        spec = self.wordcover("generate", "word-search", "--message", "well done", "--size", "8x8",
                              "--word-count", 5, "--seed", 1).out
        self.assertEqual(self.texts(spec)[-1], "Hidden message")
        self.assertIn("Hidden message: WELL DONE", self.texts(spec, "--answers"))
