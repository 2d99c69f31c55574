import json

from program import ProgramTest

CORNER = "grid { ... / ##. / ##. / ##. }\nfill { cab, hot, tree, moss }\n"
SAVE_WITH_HOT = """wordcover save 1
puzzle 0e2a802d049791b1
word HOT 1,1 1,2 1,3
end 768dd3e7060f063e
"""
SAVE_WITH_CAB = """wordcover save 1
puzzle 0e2a802d049791b1
word CAB 1,1 1,2 1,3
end 50f3e444b2d922c0
"""


class HintTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("corner.puzzle", CORNER)

    def test_the_whole_path_ends_with_the_grade(self):
        self.assertEqual(self.wordcover("hint", "corner.puzzle").out, """\
1. Look at 1 across, which starts in row 1, column 1.
   Only 2 words still fit its 3 cells. CAB would leave no word for 2 down.
   1 across is HOT.
2. Look at 2 down, which starts in row 1, column 3.
   Only one word still fits T???.
   2 down is TREE.
Grade: medium (only choice 1, look ahead 1, effort 9)
""")

    def test_a_nudge_gives_nothing_else_away(self):
        run = self.wordcover("hint", "corner.puzzle", "--limit", 1, "--show", "nudge")
        self.assertEqual(run.out, "1. Look at 1 across, which starts in row 1, column 1.\n")

    def test_json_has_the_data(self):
        first, second = map(json.loads, self.wordcover("hint", "corner.puzzle", "--format", "json").out.splitlines())
        self.assertEqual(first["technique"], "look ahead")
        self.assertEqual(first["rivals"][0]["dead_end"]["name"], "2 down")
        self.assertEqual(second["move"]["cells"], [[0, 2], [1, 2], [2, 2], [3, 2]])

    def test_a_saved_game_gets_its_next_hint_or_its_mistake(self):
        run = self.wordcover("hint", "corner.puzzle", "--save", "-", stdin=SAVE_WITH_HOT)
        self.assertIn("2 down is TREE.", run.out)
        run = self.wordcover("hint", "corner.puzzle", "--save", "-", stdin=SAVE_WITH_CAB, status=1)
        self.assertIn("move 1 (CAB) was a mistake", run.err)
        self.write("game.save", SAVE_WITH_HOT.replace("HOT", "HAT"))
        self.assertIn("game.save:4:1: error: the save is damaged",
                      self.refused("hint", "corner.puzzle", "--save", "game.save"))

    def test_no_solution_and_several_are_said(self):
        self.assertIn("no solution", self.wordcover("hint", "-", stdin="grid 1x3\nfill { bird }", status=1).err)
        self.assertIn("several solutions", self.wordcover("hint", "-", stdin="grid 1x3\nfill { cat, dog }").err)

    def test_a_matrix_is_refused(self):
        self.write("small.dlx", "A\nA\n")
        self.assertIn("needs a .puzzle", self.refused("hint", "small.dlx"))
