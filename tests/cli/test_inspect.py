"""verify, compile and trace."""
import json
import re

import samples
from program import ProgramTest


class VerifyTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("a.puzzle", samples.TWO)
        self.answers = self.wordcover("solve", "a.puzzle", "--all", "--format", "json").out

    def test_takes_what_solve_prints(self):
        self.assertEqual(self.wordcover("verify", "a.puzzle", "-", stdin=self.answers).out, "valid\n")

    def test_takes_an_answer_as_an_editor_saves_it(self):
        spread = json.dumps(json.loads(self.answers.splitlines()[0]), indent=2)
        self.write("a.json", spread.replace("\n", "\r\n").encode("utf-16"))
        self.assertEqual(self.wordcover("verify", "a.puzzle", "a.json").out, "valid\n")

    def test_names_the_answer_the_rule_and_the_cell(self):
        self.write("b.puzzle", samples.TWO.replace("{ .. /", "{ .b /"))
        lines = sorted(self.answers.splitlines())
        run = self.wordcover("verify", "b.puzzle", "-", stdin="\n".join(lines), status=1)
        self.assertRegex(run.out, r"^invalid\nthe answer on line 2:\nb.puzzle:1: breaks `grid` at r1c2")

    def test_a_broken_or_empty_answer_is_bad_input(self):
        self.assertRegex(
            self.refused("verify", "a.puzzle", "-", stdin=self.answers + "{oops}\n"), "^<stdin>:3:"
        )
        self.assertIn("error", self.refused("verify", "a.puzzle", "-"))
        self.assertIn("only one", self.refused("verify", "-", "-", stdin=samples.TWO))


class CompileTest(ProgramTest):
    def test_the_matrix_has_the_same_count(self):
        for puzzle, flags, count in [
            (samples.TWO, [], 2),
            (samples.TWO, ["--knuth"], 2),
            (samples.BEST, [], 2),
            (samples.DOMINOES, [], 5),
        ]:
            matrix = self.wordcover("compile", "-", *flags, stdin=puzzle).out
            self.assertEqual(
                self.wordcover("count", "-", "--input-format", "dlx", stdin=matrix).out, f"{count}\n"
            )

    def test_what_a_matrix_cannot_hold_is_refused(self):
        self.write("a.puzzle", "grid 3x3\nplace all of { cat, cow } on lines right down\ncrisscross\n")
        self.assertIn("crisscross", self.refused("compile", "a.puzzle", "--out", "a.dlx"))
        self.assertEqual(self.files(), ["a.puzzle"])
        self.assertIn(
            "weight", self.refused("compile", "-", "--knuth", stdin='tiles "noon"\nspell 1 of { noon }')
        )


class TraceTest(ProgramTest):
    def test_text(self):
        self.write("a.dlx", samples.SEVEN)
        lines = [line.strip() for line in self.wordcover("trace", "a.dlx").out.splitlines()]
        self.assertIn("solution: 2 4 6", lines)
        self.assertEqual(lines[-1], "finished: 1 solution")
        self.assertTrue(any(re.match(r"take option 2 \{1 4\}.*left: ", line) for line in lines), lines)

    def test_dot_is_a_tree_with_a_leaf_for_each_solution(self):
        self.write("q.dlx", samples.queens(6))
        graph = self.wordcover("trace", "q.dlx", "--format", "dot", "--limit", 10000).out
        nodes = re.findall(r"^  (n\d+) \[", graph, re.M)
        edges = re.findall(r"(n\d+) -> (n\d+)", graph)
        self.assertCountEqual([child for _, child in edges], nodes[1:])
        self.assertEqual(graph.count("palegreen"), 4)

    def test_the_limit_is_not_reported_as_the_end(self):
        self.write("q.dlx", samples.queens(8))
        run = self.wordcover("trace", "q.dlx", "--limit", 5, status=3)
        self.assertNotIn("finished", run.out)
        self.assertIn("--limit", run.err)
