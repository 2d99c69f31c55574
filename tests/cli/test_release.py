"""Files that the first release wrote. tests/release/README.md lists them."""
import json

from program import ROOT, ProgramTest

STORED = ROOT / "tests/release/stored"
SEARCHES = STORED / "searches"
TOTALS = dict(line.split() for line in (SEARCHES / "totals.txt").read_text().splitlines())


class ReleaseTest(ProgramTest):
    def resume(self, checkpoint, *arguments):
        self.write("saved", (SEARCHES / checkpoint).read_bytes())
        run = self.wordcover("count", *arguments, "--checkpoint", "saved")
        self.assertIn("resuming", run.err)
        return run.out

    def test_checkpoints_resume_to_the_exact_total(self):
        for name, total in TOTALS.items():
            with self.subTest(name):
                self.assertEqual(self.resume(f"{name}.checkpoint", SEARCHES / f"{name}.puzzle"), total + "\n")

    def test_a_part_merges_with_one_that_is_stored_resumed_or_searched_today(self):
        for name, total in TOTALS.items():
            with self.subTest(name):
                second = (SEARCHES / f"{name}.puzzle", "--part", "2/2", "--out")
                self.resume(f"{name}.2.checkpoint", *second, "resumed.part")
                self.wordcover("count", *second, "new.part")
                for part in (SEARCHES / f"{name}.2.part", "resumed.part", "new.part"):
                    self.assertEqual(self.wordcover("merge", SEARCHES / f"{name}.1.part", part).out, total + "\n")

    def test_generated_puzzles_keep_their_one_solution(self):
        puzzles = sorted((STORED / "generated").glob("*.puzzle"))
        self.assertEqual(len(puzzles), 27)
        for puzzle in puzzles:
            with self.subTest(puzzle.name):
                answer = puzzle.with_suffix(".json")
                run = self.wordcover("solve", puzzle, "--limit", 2, "--format", "json")
                (solution,) = map(json.loads, run.out.splitlines())
                self.assertLessEqual(solution.items(), json.loads(answer.read_bytes()).items())
                self.assertEqual(self.wordcover("verify", puzzle, answer).out, "valid\n")

    def test_packed_lists_keep_their_words(self):
        for language in ("de", "en", "es", "nl"):
            packed = STORED / f"lists/{language}.pack"
            run = self.wordcover("words", "--scores", "--language", language, "--words", packed)
            self.assertEqual(run.out, packed.with_suffix(".txt").read_text("utf-8"))
