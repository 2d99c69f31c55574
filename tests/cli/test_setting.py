"""A setter's commands: convert, candidates and explain, and solve on their files."""
import json
import struct

from program import ProgramTest

WORDS = "cat;60\ncot;55\ncut;40\ncow;50\nten;50\nwon;50\ndog;70\n"
RING = "C..\n.#.\n...\n"


def checksum(data, total=0):
    for byte in data:
        total = ((total >> 1) + (0x8000 if total & 1 else 0) + byte) & 0xFFFF
    return total


class Files(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("grid.txt", RING)
        self.write("mine.dict", WORDS)

    def test_every_format_gives_the_same_count(self):
        for name in ["grid.txt", "grid.ipuz", "grid.puz", "GRID.PUZ", "grid.puzzle"]:
            if name != "grid.txt":
                self.assertEqual(self.wordcover("convert", "grid.txt", name).err, "")
            self.assertEqual(self.wordcover("count", name, "--words", "mine.dict").out, "6\n")
            piped = self.wordcover("count", "-", "--words", "mine.dict", stdin=(self.folder / name).read_bytes())
            self.assertEqual(piped.out, "6\n")

    def test_lists_are_joined_narrowed_and_excluded(self):
        self.write("more.txt", "cit\n")
        self.write("never.txt", "COT\n")
        count = ["count", "grid.txt", "--words", "mine.dict"]
        self.assertEqual(self.wordcover(*count, "--words", "more.txt").out, "8\n")
        self.assertEqual(self.wordcover(*count, "--min-score", 50).out, "4\n")
        self.assertEqual(self.wordcover(*count, "--min-score", 50, "--exclude", "never.txt").out, "2\n")

    def test_a_fill_keeps_the_title_clues_and_circles(self):
        self.write("draft.puzzle", 'title "Ring"\ngrid { c a . / . # . / . . . }\nfill dictionary\n'
                   'clue 1 across "Pet"\nmark circle 3,3\n')
        self.wordcover("convert", "draft.puzzle", "draft.puz")
        done = json.loads(self.wordcover("solve", "draft.puz", "--words", "mine.dict", "--format", "ipuz").out)
        self.assertEqual(done["solution"], [list("CAT"), list("O#E"), list("WON")])
        self.assertEqual(done["title"], "Ring")
        self.assertEqual(done["clues"]["Across"], [[1, "Pet"], [3, ""]])
        self.assertEqual(done["puzzle"][2][2]["style"], {"shapebg": "circle"})

    def test_puz_checksums_follow_the_description(self):
        self.write("a.puzzle", 'title "Tï"\nnote notes "N"\ngrid { o x }\nfill dictionary\nclue 1 across "Yak"')
        self.wordcover("convert", "a.puzzle", "a.puz")
        data = (self.folder / "a.puz").read_bytes()
        self.assertEqual(data[0x2C:], b"\2\1\1\0\1\0\0\0OX--T\xef\0\0\0Yak\0N\0")
        parts = [data[0x2C:0x34], b"OX", b"--", b"T\xef\0YakN\0"]
        sums = [checksum(part) for part in parts]
        masked = bytes(a ^ b for a, b in zip(b"ICHEATED", [s & 255 for s in sums] + [s >> 8 for s in sums]))
        self.assertEqual(struct.unpack("<H12sH8s", data[:0x18]),
                         (checksum(b"".join(parts)), b"ACROSS&DOWN\0", sums[0], masked))

    def test_a_converted_spec_finds_its_lists_from_another_folder(self):
        (self.folder / "out").mkdir()
        self.wordcover("convert", "grid.txt", "out/grid.puzzle", "--words", "mine.dict", "--min-score", 50)
        self.assertIn('fill "../mine.dict" where score 50..', (self.folder / "out/grid.puzzle").read_text())
        self.assertEqual(self.wordcover("count", "out/grid.puzzle").out, "4\n")

    def test_losses_are_named(self):
        self.write("a.puzzle", 'title "T"\ngrid 1x4\nbars { . | . . }\nfill dictionary')
        self.assertRegex(self.wordcover("convert", "a.puzzle", "a.puz").err, r"a\.puz: warning: .*bars")

    def test_a_refusal_writes_nothing(self):
        self.write("a.ipuz", '{"kind": ["http://ipuz.org/sudoku#1"]}')
        before = self.files()
        self.assertIn("sudoku", self.refused("convert", "a.ipuz", "a.puz"))
        self.assertIn(".ipuz", self.refused("convert", "grid.txt", "a.doc"))
        self.assertIn("missing.puz", self.refused("convert", "missing.puz", "b.ipuz"))
        self.assertEqual(self.files(), before)


class Advice(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("grid.txt", RING)
        self.write("mine.dict", WORDS)

    def ask(self, command, *arguments, status=0):
        return self.wordcover(command, "grid.txt", *arguments, "--words", "mine.dict", status=status)

    def test_candidates_for_a_slot(self):
        for name in [["1a"], ["1", "across"], ["1-Across"]]:
            lines = self.ask("candidates", *name).out.splitlines()
            self.assertEqual([line.split() for line in lines[1:]],
                             [["CAT", "60", "fills"], ["COT", "55", "fills"], ["COW", "50", "fills"],
                              ["CUT", "40", "fills"]])
        self.assertIn("2 more words", self.ask("candidates", "1a", "--limit", 2).err)

    def test_candidates_for_the_grid(self):
        out = self.ask("candidates").out
        self.assertRegex(out, r"1 across +C\?\? +4 +4")
        self.assertRegex(out, r"r1c2 +A O U")

    def test_a_slot_that_is_not_there_is_refused(self):
        self.assertIn("no slot 2 across", self.refused("candidates", "grid.txt", "2a"))
        self.assertIn("17 across", self.refused("candidates", "grid.txt", "first"))

    def test_no_fill_points_to_explain(self):
        for command in ["solve", "check", "candidates"]:
            self.assertIn("wordcover explain grid.txt --words mine.dict --min-score 55",
                          self.ask(command, "--min-score", 55, status=1).err)

    def test_explain_marks_the_conflict(self):
        out = self.ask("explain", "--min-score", 55, status=1).out
        self.assertIn("cannot hold together", out)
        self.assertIn("with words of score 50 or more, instead of 55", out)
        self.assertIn("[C]", out)

    def test_explain_shows_two_solutions_or_says_that_there_is_one(self):
        self.assertIn("several solutions", self.ask("explain", status=1).out)
        self.write("grid.txt", "CA.\n.#.\n...\n")
        self.assertEqual(self.ask("explain").out, "There is exactly one solution.\n")
