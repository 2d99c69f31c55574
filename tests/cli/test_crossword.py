import json

from program import ProgramTest

WEEK = 'Word,Clue\npolar bear,"White, and a hunter"\npenguin,It swims\nsnow-white,Very pale\nigloo,A house of ice\n'


class Crossword(ProgramTest):
    def generate(self, *arguments):
        return self.wordcover("generate", "crossword", "--seed", 1, *arguments)

    def test_clues_and_lengths_reach_every_kind_of_file(self):
        self.write("week.csv", WEEK)
        for name in ["week.ipuz", "week.puz", "week.puzzle", "week.html"]:
            self.assertNotIn("warning", self.generate("--words", "week.csv", "-o", name).err)
        lists = json.loads((self.folder / "week.ipuz").read_text())["clues"].values()
        self.assertEqual({clue["clue"]: clue["enumeration"] for clues in lists for clue in clues},
                         {"White, and a hunter": "5,4", "It swims": "7", "Very pale": "4-5", "A house of ice": "5"})
        for name in ["week.puz", "week.html"]:
            self.assertIn(b"White, and a hunter (5,4)", (self.folder / name).read_bytes())
        for name in ["week.ipuz", "week.puz", "week.puzzle"]:
            self.assertEqual(self.wordcover("check", name).out, "unique\n")

    def test_a_set_grid_can_be_opened_again(self):
        self.write("theme.txt", "ice hockey\nbadminton\n")
        run = self.generate("--style", "british", "--size", "9x9", "--words", "theme.txt", "-o", "sport.ipuz")
        self.assertIn("no clues yet", run.err)
        self.assertIn("ICEHOCKEY", self.wordcover("solve", "sport.ipuz", "--format", "json").out)
