import itertools
import json
import string

from program import ProgramTest

KINDS = "overlap tiling word-search fill-in crisscross codeword wheel jigsaw anagram cages quote-drop".split()


class Generate(ProgramTest):
    def test_every_kind_is_unique_and_its_answer_file_is_the_answer(self):
        for kind in KINDS:
            with self.subTest(kind):
                self.wordcover("generate", kind, "--seed", 1, "--out", kind)
                self.assertEqual(self.wordcover("check", f"{kind}/001.puzzle").out, "unique\n")
                self.wordcover("verify", f"{kind}/001.puzzle", f"{kind}/001.json")
                answer = json.loads((self.folder / kind / "001.json").read_text())
                self.assertIn(answer["grade"]["difficulty"], ["easy", "medium", "hard"])
                self.assertEqual(answer["generator"]["seed"], 1)

    def test_the_seed_that_was_picked_is_reported(self):
        run = self.wordcover("generate", "anagram")
        seed = run.err.split("--seed ")[1].split()[0]
        self.assertEqual(self.wordcover("generate", "anagram", "--seed", seed).out, run.out)

    def test_files_are_replaced_only_on_request(self):
        kept = self.write("book/002.json", "mine")
        self.assertIn("--force", self.refused("generate", "anagram", "--count", 2, "--out", "book"))
        self.assertEqual((self.files(), kept.read_text()), (["book/002.json"], "mine"))
        self.wordcover("generate", "anagram", "--count", 2, "--out", "book", "--force", "--seed", 1)
        self.assertEqual(self.files(), ["book/001.json", "book/001.puzzle", "book/002.json", "book/002.puzzle"])

    def test_a_long_list_is_found_from_the_puzzles_folder(self):
        words = "\n".join("zq" + "".join(rest) for rest in itertools.product(string.ascii_lowercase[:14], repeat=3))
        self.write("lists/long.txt", words)
        self.wordcover("generate", "anagram", "--accept", "lists/long.txt", "--out", "a/b", "--seed", 1)
        self.assertIn('"../../lists/long.txt"', (self.folder / "a/b/001.puzzle").read_text())
        self.wordcover("check", "a/b/001.puzzle")
        self.assertIn("save it as a file", self.refused("generate", "anagram", "--accept", "-", stdin=words))

    def test_a_pattern_and_a_title(self):
        self.write("mini.txt", "#....\n.....\n.....\n.....\n....#\n")
        puzzle = self.wordcover("generate", "fill-in", "--grid", "mini.txt", "--title", "Mini", "--seed", 1).out
        self.assertIn('title "Mini"', puzzle)
        self.assertEqual(puzzle.count("#"), 2)
        self.wordcover("check", "-", stdin=puzzle)

    def test_a_theme_is_the_title_unless_there_is_another(self):
        themed = ("generate", "word-search", "--theme", "birds", "--seed", 1)
        self.assertIn('title "Birds of a Feather"', self.wordcover(*themed).out)
        self.assertIn('title "Mine"', self.wordcover(*themed, "--title", "Mine").out)
        self.assertIn("the themes are", self.refused("generate", "tiling", "--theme", "bird"))

    def test_a_file_has_the_grade_that_its_hints_earn(self):
        self.wordcover("generate", "overlap", "--count", 3, "--out", "book", "--seed", 1)
        levels = set()
        for number in ["001", "002", "003"]:
            grade = json.loads((self.folder / "book" / f"{number}.json").read_text())["grade"]
            summary = self.wordcover("hint", f"book/{number}.puzzle").out.splitlines()[-1]
            self.assertIn(f"Grade: {grade['difficulty']} ", summary)
            self.assertIn(f"hunt {grade['hunt']['points']})", summary)
            levels.add(grade["difficulty"])
        self.assertEqual(len(levels), 3)

    def test_bad_requests_write_nothing(self):
        self.assertIn("--out", self.refused("generate", "overlap", "--count", 2))
        for size in ["4", "4x", "x4", "0x0", "4x4x4", "-4x4", "99999999999x4"]:
            self.assertIn("--size", self.refused("generate", "overlap", f"--size={size}", "--out", "book"))
        self.assertIn("missing.txt", self.refused("generate", "tiling", "--words", "missing.txt", "--out", "book"))
        self.assertIn("overlap", self.refused("generate", "sudoku"))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_spent_budget_exits_3_without_a_puzzle(self):
        run = self.wordcover("generate", "codeword", "--budget", 1000, status=3)
        self.assertEqual(run.out, "")
        self.assertIn("out of budget", run.err)

    def test_a_timeout_leaves_whole_pairs(self):
        run = self.wordcover("generate", "wheel", "--count", 100000, "--out", "book", "--timeout", 0.5, status=3)
        self.assertIn("timed out", run.err)
        self.assertEqual(len(self.files()) % 2, 0)


class Clue(ProgramTest):
    def test_the_written_file_is_unique_from_its_own_folder(self):
        self.write("in/words.txt", "cat\ncow\n")
        self.write("in/my.puzzle", 'grid { ... / .## / .## }\nfill "words.txt"\n')
        self.write("out/.keep", "")
        run = self.wordcover("clue", "in/my.puzzle", "--out", "out/my.puzzle")
        self.assertIn("unique with 1 letter", run.err)
        self.wordcover("check", "out/my.puzzle")
        self.wordcover("check", "-", stdin=self.wordcover("clue", "in/my.puzzle").out)

    def test_says_why_letters_cannot_do_it(self):
        for spec, reason in [("grid { to/ot }\nplace all of { to } on paths king", "routes"),
                             ('tiles "act"\nspell 1 of { cat act }', "no grid"),
                             ("grid 2x2\nfill { ab }", "no solution")]:
            run = self.wordcover("clue", "-", stdin=spec, status=1)
            self.assertEqual(run.out, "")
            self.assertIn(reason, run.err)
