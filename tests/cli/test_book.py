"""A book from a TOML file."""
import re

from pdf import Pdf, needs_poppler
from program import ROOT, ProgramTest

KINDS = "word-search crisscross fill-in codeword wheel anagram jigsaw cages quote-drop overlap tiling".split()
SMALL = 'kind = "word-search"\nsize = "8x8"\nword-count = 5\n'
BOOK = f"""title = "Sunday"
author = "Sunday Press"
isbn = "978-0-00-000000-2"
paper = "6x9in"

[[section]]
{SMALL}count = 6

[[section]]
title = "Größer"
introduction = "More of the same."
{SMALL}count = 3
lower_case = true
"""


@needs_poppler
class BookTest(ProgramTest):
    def made(self, text, *options, name="book.toml"):
        self.write(name, text)
        self.messages = self.wordcover("book", name, *options, "-o", "book.pdf").err
        return Pdf(self.folder / "book.pdf")

    def test_the_parts_of_a_book(self):
        book = self.made(BOOK)
        self.assertRegex(book.texts[0], r"Sunday\s+9 puzzles\s+Sunday Press")
        self.assertRegex(book.texts[1], r"(?s)© Sunday Press.*All rights reserved.*ISBN 978")
        starts = [book.page_with("How to solve"), book.page_with("More of the same"), book.page_with(r"\AAnswers")]
        contents = book.tool("pdftotext", "-layout", "-f", "3", "-l", "3", book.path, "-").decode()
        self.assertEqual(re.findall(r"^(\w[\w ]*?) +(\d+)$", contents, re.M),
                         list(zip(["Word search", "Größer", "Answers"], map(str, starts))))
        self.assertRegex(book.texts[starts[0] - 1], r"(?s)Example.*The first steps.*runs\s+from")
        self.assertEqual("".join(book.texts).count("How to solve"), 1)
        self.assertEqual(book.page_with("Answer on page") % 2, 1)
        self.assertEqual(len(book.texts) % 2, 0)
        self.assertIn("Amazon KDP binds from 24", self.messages)
        levels = re.findall("Easy|Medium|Hard", "".join(book.texts[starts[0]:starts[1] - 1]))
        self.assertEqual(levels, sorted(levels, key=["Easy", "Medium", "Hard"].index))
        self.assertGreater(len(set(levels)), 1)
        self.assertNotRegex(book.texts[starts[1]], r"\b[A-Z]\b")

    def test_the_same_file_gives_the_same_bytes(self):
        first = self.made(BOOK, "--threads", 1).path.read_bytes()
        self.assertEqual(self.made(BOOK, "--threads", 3).path.read_bytes(), first)
        for saved in [BOOK.replace("\n", "\r\n").encode("utf-8-sig"), BOOK.encode("utf-16")]:
            self.assertEqual(self.made(saved).path.read_bytes(), first)
        self.assertNotEqual(self.made("seed = 2\n" + BOOK).path.read_bytes(), first)

    def test_no_answer_comes_twice(self):
        section = f'[[section]]\n{SMALL}theme = "fruit"\ncount = 2\n'
        book = self.made('title = "Fruit"\ninstructions = false\n' + 2 * section)
        words = re.findall(r"^[A-Z]{3,}(?: [A-Z]{2,})*$", "".join(book.texts), re.M)
        self.assertEqual((len(words), len(set(words))), (20, 20))

    def test_files_are_found_from_the_book_and_their_repeats_named(self):
        for number, level in [(1, "hard"), (2, "easy"), (10, "easy")]:
            self.write(f"set/p/{number}.puzzle", f'title "No. {number}"\nnote difficulty "{level}"\n'
                       "grid { z e b r a }\nplace all of { zebra } on lines all")
        for rising, order in [("true", ["2", "10", "1"]), ("false", ["1", "2", "10"])]:
            book = self.made(f'title = "T"\npaper = "a4"\nrising = {rising}\n[[section]]\nfiles = ["p/*.puzzle"]',
                             "--paper", "6x9in", name="set/book.toml")
            self.assertEqual(re.findall(r"No\. (\d+)", book.texts[2]), order)
        self.assertEqual(book.size, (432, 648))
        self.assertIn("1 answer more than once: ZEBRA", self.messages)

    def test_other_languages_have_no_english(self):
        english = r"\b(the|and|with|of the|Answers?|Example|Contents|Easy|Hard|Across|Down|row|column|rights|solve)\b"
        self.write("clues.csv", "Word,Clue\nsalat,1\ntomate,2\nmelone,3\n")
        sections = "".join(f'[[section]]\nkind = "{kind}"\n' for kind in ["word-search", "anagram", "quote-drop"])
        sections += '[[section]]\nkind = "crossword"\nwords = "clues.csv"\nword-bank = true\n'
        for language, contents in [("de", "Inhalt"), ("fr", "Sommaire"), ("es", "Índice"), ("nl", "Inhoud")]:
            book = self.made(f'title = "T"\nlanguage = "{language}"\n{sections}')
            self.assertIn(contents, book.texts[2])
            self.assertNotRegex("".join(book.texts), english)
            self.assertNotIn("no example", self.messages)

    def test_the_example_has_every_kind_and_fits_large_print(self):
        folder = ROOT / "examples/books"
        text = (folder / "book.toml").read_text()
        self.assertEqual(set(re.findall('^kind = "(.*)"', text, re.M)), {*KINDS, "crossword"})
        text = re.sub(r"^count = \d+", "count = 1", text, flags=re.M)
        book = self.made(re.sub(r'"([\w./-]+\.(?:csv|puzzle))"', lambda m: f"'{folder / m[1]}'", text), "--large-print")
        self.assertEqual("".join(book.texts).count("The first steps"), len(KINDS) + 1)
        self.assertGreaterEqual(min(book.smallest_type()[:book.page_with(r"\AAnswers") - 1]), 16)

    def test_faults_have_their_line(self):
        start = 'title = "T"\n[[section]]\n'
        for text, fault in [
            ('title = "T', "1:11: error: this is not TOML"),
            ('[[section]]\nkind = "wheel"', "needs a title"),
            ('title = "T"', "needs a [[section]]"),
            ('title = "T"\n[section]\nkind = "wheel"', "2:1: error: each section starts with [[section]]"),
            ('version = 2\nnovelty = 1', "1:1: error: this wordcover reads book files of version 1"),
            ('paper = "6x9"\n' + start + 'kind = "wheel"', "1:1: error: paper: a paper size is"),
            (start + 'count = 2', "2:1: error: a section has either a kind"),
            (start + 'kind = "sudoku"', '3:1: error: kind is overlap,'),
            (start + 'kind = "wheel"\ncont = 2', '4:1: error: there is no setting "cont" here; did you mean "count"?'),
            (start + 'kind = "wheel"\ncount = 0', "4:1: error: count takes a whole number from 1"),
            (start + 'kind = "wheel"\ncount = 1.5', '4:9: error: "count" takes a whole number'),
            (start + 'kind = "wheel"\nrising = "no"', '4:1: error: "rising" is true or false'),
            (start + 'kind = "fill-in"\nsize = "big"', "4:1: error: size takes rows and columns"),
            (start + 'kind = "wheel"\nmessage = "hi"', "error: "),
            (start + 'files = ["none/*.puz"]', "3:1: error: files finds no puzzle"),
        ]:
            with self.subTest(text):
                self.write("book.toml", text)
                message = self.refused("book", "book.toml", "-o", "book.pdf")
                self.assertIn(fault, message)
                self.assertTrue(message.startswith("book.toml:"), message)
        self.assertEqual(self.files(), ["book.toml"])

    def test_a_section_that_is_cut_short_writes_nothing(self):
        self.write("book.toml", 'title = "T"\n[[section]]\nkind = "codeword"\nbudget = 10\n')
        self.assertIn("book.toml:2:1", self.wordcover("book", "book.toml", "-o", "book.pdf", status=3).err)
        self.assertEqual(self.files(), ["book.toml"])
