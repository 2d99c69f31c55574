"""Puzzles from a spreadsheet: themes, words with clues, and texts."""
import json

from program import ProgramTest

THEMES = "On the Farm,At Sea\ncow,crab\nhorse,sea lion\nsheep,whale\n"


class Sheets(ProgramTest):
    def answers(self, name):
        return sorted(word["word"] for word in json.loads((self.folder / name).read_text())["words"])

    def test_each_theme_makes_a_titled_puzzle(self):
        self.write("themes.csv", THEMES.replace(",", ";").replace("\n", "\r\n").encode("utf-16"))
        self.wordcover("generate", "word-search", "--themes", "themes.csv", "--size", "8x8", "--seed", 1, "-o", "out")
        self.assertEqual(self.answers("out/001.json"), ["COW", "HORSE", "SHEEP"])
        self.assertEqual(self.answers("out/002.json"), ["CRAB", "SEALION", "WHALE"])
        self.assertIn('title "At Sea"', (self.folder / "out/002.puzzle").read_text())

    def test_a_count_is_shared_among_the_themes(self):
        self.write("themes.csv", THEMES)
        self.wordcover("generate", "word-search", "--themes", "themes.csv", "--size", "8x8", "--count", 3, "-o", "out")
        self.assertEqual([self.answers(f"out/00{n}.json")[0] for n in (1, 2, 3)], ["COW", "COW", "CRAB"])
        run = self.wordcover("generate", "word-search", "--themes", "themes.csv", "--size", "8x8", "--count", 1)
        self.assertIn("only the first 1 of the 2 themes", run.err)

    def test_every_theme_at_fault_is_named_and_nothing_is_written(self):
        self.write("themes.csv", "Farm: cow, donkey\nPets: cat, dog\nSea: crab, dolphin\n")
        message = self.refused("generate", "word-search", "--themes", "themes.csv", "--size", "5x5", "-o", "book.pdf")
        self.assertIn('the theme "Farm": not every word can be placed: DONKEY', message)
        self.assertIn('the theme "Sea": not every word can be placed: DOLPHIN', message)
        self.assertEqual(self.files(), ["themes.csv"])

    def test_the_sheet_is_never_written_over(self):
        self.write("themes.html", THEMES)
        self.refused("generate", "word-search", "--themes", "themes.html", "-o", "themes.html", "--force")
        self.assertEqual((self.folder / "themes.html").read_text(), THEMES)

    def test_clues_that_are_not_printed_get_a_warning(self):
        sheet = "Frage;Antwort\nIt purrs;cat\nIt is hot;tea\n"
        run = self.wordcover("generate", "crisscross", "--words", "-", stdin=sheet)
        self.assertIn("crisscross prints no clues", run.err)
        self.assertIn("{ cat, tea }", run.out)

    def test_a_shape_may_be_drawn_on_spaces(self):
        self.write("shape.txt", "\r\n  ###\r\n #####\r\n#######  \r\n\r\n")
        run = self.wordcover("generate", "word-search", "--grid", "shape.txt", "--words", "-", stdin="giraffe\ncat\n")
        self.assertRegex(run.out, r"grid {\n  # # \w \w \w # #\n  # (\w ){5}#\n  G I R A F F E\n}")

    def test_each_text_makes_a_quote_drop(self):
        self.write("texts.csv", 'Quote,Author\n"Waste not, want not",Anon\nMany hands make light work,\n')
        self.wordcover("generate", "quote-drop", "--texts", "texts.csv", "--seed", 1, "-o", "out")
        self.assertEqual(self.answers("out/001.json"), ["NOT", "NOT", "WANT", "WASTE"])
        self.assertIn('note source "Anon"', (self.folder / "out/001.puzzle").read_text())
        self.assertEqual(self.wordcover("check", "out/002.puzzle").out, "unique\n")
        self.assertIn("takes no text", self.refused("generate", "wheel", "--text", "Waste not, want not"))
