"""Checkpoints, parts and merge."""
import os
import random
import re
import shutil
import signal
import subprocess
import time
import unittest

import samples
from program import PATIENCE, PROGRAM, ROOT, ProgramTest

OFTEN = ("--checkpoint", "saved", "--checkpoint-every", 0.005)


class CheckpointTest(ProgramTest):
    def saved(self):
        path = self.folder / "saved"
        return path.read_text() if path.exists() else ""

    def found(self):
        match = re.search(r"^found (\d+)", self.saved(), re.M)
        return int(match[1]) if match else 0

    def kill_often(self, *arguments):
        """Kills the search at random moments, each after some progress, and then lets it finish."""
        moments = random.Random(1)
        for kill in range(8):
            before = self.saved()
            process = self.start(*arguments, "--threads", 1 + kill % 3)
            self.wait_until(lambda: self.saved() != before or process.poll() is not None)
            time.sleep(moments.random() * 0.01)
            process.kill()
            process.wait()
        return self.wordcover(*arguments)

    def test_the_count_is_exact_after_kills(self):
        self.write("q.dlx", samples.queens(13))
        self.assertEqual(self.kill_often("count", "q.dlx", *OFTEN).out, f"{samples.QUEENS[13]}\n")

    def test_a_listing_has_each_solution_once_after_kills(self):
        for with_costs in (False, True):
            with self.subTest(with_costs=with_costs):
                self.write("q.dlx", samples.queens(12, with_costs))
                self.kill_often("solve", "q.dlx", "--all", "--out", "list", *OFTEN)
                self.assertEqual(
                    sorted((self.folder / "list").read_text().splitlines()),
                    sorted(self.wordcover("solve", "q.dlx", "--all").out.splitlines()),
                )
                (self.folder / "saved").unlink()

    def test_a_signal_saves_the_search(self):
        self.write("q.dlx", samples.queens(28))
        for number in (signal.SIGINT, signal.SIGTERM):
            before = self.found()
            process = self.start("count", "q.dlx", *OFTEN)
            self.wait_until(lambda: self.found() > before)
            process.send_signal(number)
            out, err = process.communicate(timeout=PATIENCE)
            self.assertEqual((process.returncode, out), (3, b""))
            self.assertIn(f"interrupted after {self.found():,} solution", err.decode())

    def test_a_finished_checkpoint_repeats_its_answer(self):
        self.write("q.dlx", samples.queens(8))
        for _ in range(2):
            self.assertEqual(self.wordcover("count", "q.dlx", *OFTEN).out, "92\n")

    def test_another_search_is_refused(self):
        self.write("a.puzzle", 'grid 2x2\nfill "words.txt"\n')
        self.write("words.txt", "ab\ncd\nac\nbd\n")
        self.wordcover("count", "a.puzzle", *OFTEN)
        saved = self.saved()
        self.assertIn("--up-to-symmetry", self.refused("count", "a.puzzle", "--up-to-symmetry", *OFTEN))
        self.assertIn("1 part, not 2", self.refused("count", "a.puzzle", "--part", "1/2", *OFTEN))
        self.assertIn("a count", self.refused("solve", "a.puzzle", "--all", *OFTEN))
        self.write("words.txt", "ab\ncd\nac\nbe\n")
        self.assertIn("another puzzle or word list", self.refused("count", "a.puzzle", *OFTEN))
        self.assertEqual(self.saved(), saved)

    def test_a_damaged_or_foreign_file_is_refused_and_kept(self):
        self.write("q.dlx", samples.queens(8))
        self.wordcover("count", "q.dlx", *OFTEN)
        good = self.saved()
        for text, cause in [
            (good.replace("found 92", "found 93"), "damaged"),
            (good[:-30], "damaged"),
            (good.replace("record 1", "record 2"), "version 2"),
            ("notes\n", "not a checkpoint"),
        ]:
            self.write("saved", text)
            self.assertIn(cause, self.refused("count", "q.dlx", *OFTEN))
            self.assertEqual(self.saved(), text)
        self.write("saved", good.replace("\n", "\r\n"))
        self.assertEqual(self.wordcover("count", "q.dlx", *OFTEN).out, "92\n")


class PartsTest(ProgramTest):
    def parts(self, count, *arguments):
        names = [f"{i}.part" for i in range(1, count + 1)]
        for i, name in enumerate(names, 1):
            self.wordcover(*arguments, "--part", f"{i}/{count}", "--out", name)
        return names

    def test_parts_add_up_to_the_whole(self):
        self.write("q.dlx", samples.queens(10))
        self.write("costs.dlx", samples.queens(10, with_costs=True))
        self.write("best.puzzle", samples.BEST)
        self.write("two.puzzle", samples.TWO)
        self.write("dominoes.puzzle", samples.DOMINOES)
        for search in [
            ["q.dlx"],
            ["costs.dlx"],
            ["best.puzzle"],
            ["two.puzzle"],
            ["dominoes.puzzle", "--up-to-symmetry"],
        ]:
            for command in [["count"], ["solve", "--all"]]:
                with self.subTest(search=search, command=command):
                    merged = self.wordcover("merge", *reversed(self.parts(3, *command, *search))).out
                    self.assertCountEqual(
                        merged.splitlines(), self.wordcover(*command, *search).out.splitlines()
                    )

    def test_a_part_is_the_same_on_any_machine(self):
        self.write("q.dlx", samples.queens(10))
        part = ("solve", "q.dlx", "--all", "--part", "2/5")
        self.assertCountEqual(
            self.wordcover(*part, "--threads", 4, "--seed", 3).out.splitlines(),
            self.wordcover(*part, "--threads", 1, "--instruction-set", "portable").out.splitlines(),
        )

    def test_merge_refuses_parts_that_do_not_make_a_whole(self):
        self.write("q.dlx", samples.queens(8))
        self.write("r.dlx", samples.queens(7))
        names = self.parts(4, "count", "q.dlx")
        self.assertIn("parts 2-3 of 4 are missing", self.refused("merge", names[0], names[3]))
        self.assertIn("doubled", self.refused("merge", *names, names[1]))
        self.assertIn("not a finished part", self.refused("merge", *names, "q.dlx"))
        self.wordcover("count", "r.dlx", "--part", "4/4", "--out", names[3])
        self.assertIn("another puzzle", self.refused("merge", *names))
        self.wordcover("count", "q.dlx", "--part", "4/5", "--out", names[3])
        self.assertIn("5 parts, not 4", self.refused("merge", *names))

    def test_merge_refuses_an_unfinished_part(self):
        self.write("q.dlx", samples.queens(28))
        self.wordcover("count", "q.dlx", "--part", "1/1", "--out", "1.part", "--timeout", 0.5, status=3)
        self.assertIn("unfinished", self.refused("merge", "1.part"))

    def test_merge_refuses_a_listing_that_lost_a_line(self):
        self.write("q.dlx", samples.queens(8))
        path = self.folder / self.parts(1, "solve", "q.dlx", "--all")[0]
        path.write_text(path.read_text().partition("\n")[2])
        self.assertIn("does not hold the part's solutions", self.refused("merge", path))

    def test_bad_parts(self):
        for part in ["0/4", "5/4", "1", "1/0", "a/b", "1/99999999999"]:
            self.assertIn("--part takes I/N", self.refused("count", "-", "--part", part))
        self.assertIn("need --all", self.refused("solve", "-", "--part", "1/2"))


class ClusterTest(ProgramTest):
    def shell(self, script):
        self.write("my.puzzle", "grid 4x6\npiece D any turning { .. }\n")  # 281 tilings.
        environment = {
            **os.environ,
            "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}",
            "HOME": str(self.folder),
            "ROOT": str(ROOT),
        }
        done = subprocess.run(
            ["bash", "-ec", script],
            cwd=self.folder,
            env=environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.splitlines()

    @unittest.skipUnless(shutil.which("parallel") or os.environ.get("CI"), "needs GNU parallel")
    def test_the_manuals_parallel_command(self):
        page = (ROOT / "docs/long-searches.md").read_text("utf-8")
        self.assertEqual(self.shell(re.search(r"```sh\n(parallel .*?)```", page, re.S)[1])[-1], "281")

    def test_the_slurm_job_with_the_variables_that_slurm_sets(self):
        task = 'SLURM_ARRAY_TASK_ID=$i "$ROOT/examples/cluster/count.sbatch" my.puzzle 3'
        self.assertEqual(
            self.shell(f"for i in 1 2 3; do {task}; done; wordcover merge my.puzzle.parts/*.part")[-1], "281"
        )
