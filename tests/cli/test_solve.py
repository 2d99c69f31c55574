"""solve, count and check: what they print, and their exit statuses."""
import json
import re

import samples
from program import ProgramTest


class SolveTest(ProgramTest):
    def test_text_shows_the_grid_and_each_word(self):
        self.write("a.puzzle", samples.UNIQUE)
        run = self.wordcover("solve", "a.puzzle")
        self.assertTrue(run.out.startswith("C A T\nO R E\n"), run.out)
        self.assertRegex(run.out, r"4 across +ORE +r2c1 to r2c3")
        self.assertEqual(run.err, "")

    def test_wide_letters_keep_the_columns_aligned(self):
        self.write("a.puzzle", "language ja\ngrid { .. / #. }\nfill { ねこ, こめ }\n")
        self.assertEqual(self.wordcover("solve", "a.puzzle").out.splitlines()[1][:3], " # ")

    def test_json_has_one_object_a_line(self):
        self.write("a.puzzle", samples.TWO)
        lines = self.wordcover("solve", "a.puzzle", "--all", "--format", "json").out.splitlines()
        self.assertCountEqual(
            [json.loads(line)["grid"] for line in lines], [[["A", "B"], ["C", "D"]], [["A", "C"], ["B", "D"]]]
        )

    def test_all_prints_each_solution_once_at_any_thread_count(self):
        self.write("q.dlx", samples.queens(12))
        alone = self.wordcover("solve", "q.dlx", "--all", "--threads", 1).out.splitlines()
        self.assertEqual(len(alone), samples.QUEENS[12])
        self.assertEqual(len(set(alone)), len(alone))
        together = self.wordcover("solve", "q.dlx", "--all", "--threads", 16).out.splitlines()
        self.assertEqual(sorted(together), sorted(alone))

    def test_limit(self):
        self.write("q.dlx", samples.queens(8))
        for limit, printed in [(3, 3), (1000, 92)]:
            self.assertEqual(
                self.wordcover("solve", "q.dlx", "--limit", limit, "--format", "line").out.count("\n"),
                printed,
            )

    def test_a_seed_fixes_the_solution(self):
        self.write("q.dlx", samples.queens(12))

        def first(seed, threads):
            return self.wordcover("solve", "q.dlx", "--seed", seed, "--threads", threads).out

        self.assertEqual(first(1, 1), first(1, 8))
        self.assertEqual(len({first(seed, 1) for seed in range(4)}), 4)

    def test_no_solution_exits_1_and_writes_no_file(self):
        self.write("a.puzzle", samples.NONE)
        run = self.wordcover("solve", "a.puzzle", "--out", "a.json", status=1)
        self.assertEqual(run.out, "")
        self.assertIn("wordcover explain a.puzzle", run.err)
        self.assertEqual(self.files(), ["a.puzzle"])

    def test_an_objective_keeps_the_best_only(self):
        self.write("a.puzzle", samples.BEST)
        self.assertIn("score 30, proven the best", self.wordcover("solve", "a.puzzle").out)
        lines = self.wordcover("solve", "a.puzzle", "--all", "--format", "json").out.splitlines()
        self.assertCountEqual([json.loads(line)["words"][0]["word"] for line in lines], ["CAT", "ACT"])
        self.assertNotIn("proven", "".join(lines))

    def test_the_extension_of_out_sets_the_format(self):
        self.write("a.puzzle", samples.UNIQUE)
        for name, key in [("a.json", "grid"), ("a.ipuz", "solution")]:
            self.assertEqual(self.wordcover("solve", "a.puzzle", "--out", name).out, "")
            self.assertEqual(json.loads((self.folder / name).read_text())[key][1], ["O", "R", "E"])


class CountTest(ProgramTest):
    def test_count(self):
        for puzzle, count in [(samples.NONE, 0), (samples.TWO, 2), (samples.BEST, 2), (samples.DOMINOES, 5)]:
            self.assertEqual(self.wordcover("count", "-", stdin=puzzle).out, f"{count}\n")

    def test_up_to_symmetry(self):
        self.assertEqual(self.wordcover("count", "-", "--up-to-symmetry", stdin=samples.DOMINOES).out, "4\n")
        self.assertEqual(self.wordcover("check", "-", "--up-to-symmetry", stdin=samples.TWO).out, "unique\n")

    def test_by_words_and_by_pieces(self):
        self.assertEqual(
            self.wordcover("count", "-", "--by", "words", stdin=samples.BEST).out, "2\nACT  1\nCAT  1\n"
        )
        self.assertEqual(
            self.wordcover("count", "-", "--by", "pieces", stdin=samples.DOMINOES).out, "5\nD  20\n"
        )
        self.assertIn("no pieces", self.refused("count", "-", "--by", "pieces", stdin=samples.BEST))

    def test_every_kernel_and_instruction_set_agrees(self):
        self.write("q.dlx", samples.queens(8))
        for kernel in ["dense", "bag", "domain"]:
            run = self.wordcover(
                "count", "q.dlx", "--kernel", kernel, "--stats", env={"WORDCOVER_INSTRUCTION_SET": "portable"}
            )
            self.assertEqual(run.out, "92\n")
            self.assertRegex(run.err, r"instruction set +portable")
            self.assertRegex(run.err, r"items +16 primary, 30 secondary")
        run = self.wordcover("count", "q.dlx", status=2, env={"WORDCOVER_INSTRUCTION_SET": "mmx"})
        self.assertIn("WORDCOVER_INSTRUCTION_SET", run.err)

    def test_estimate_of_a_small_search_is_exact(self):
        self.write("q.dlx", samples.queens(8))
        self.assertIn("exactly 92", self.wordcover("count", "q.dlx", "--estimate").out)

    def test_estimate_of_a_long_search_has_the_right_size(self):
        self.write("q.dlx", samples.queens(18))
        run = self.wordcover("count", "q.dlx", "--estimate")
        guess = int(re.search(r"solutions +about ([\d,]+)", run.out)[1].replace(",", ""))
        self.assertLess(0.1, guess / 666_090_624)
        self.assertLess(guess / 666_090_624, 10)


class CheckTest(ProgramTest):
    def test_verdicts(self):
        for puzzle, verdict, status in [
            (samples.UNIQUE, "unique", 0),
            (samples.TWO, "several", 1),
            (samples.NONE, "none", 1),
        ]:
            self.assertEqual(self.wordcover("check", "-", stdin=puzzle, status=status).out, verdict + "\n")
