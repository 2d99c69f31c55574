"""The unpacked zip under Wine, as tests/windows/run sets it up."""
import os
import pty
import re
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

import samples
from program import PATIENCE, ROOT, ProgramTest

PACKAGE = Path(os.environ["WORDCOVER_PACKAGE"])
# Tests of the program that hold on Windows as they stand.
SHARED_TESTS = """
    test_faults.InputTest.test_a_fault_is_shown_at_its_place
    test_faults.InputTest.test_files_that_cannot_be_read
    test_faults.InputTest.test_words_from_standard_input
    test_faults.InputTest.test_encoding_applies_to_the_spec_and_its_lists
    test_faults.InputTest.test_a_solution_100000_options_deep
    test_faults.StopTest.test_a_timeout_is_never_an_answer
    test_faults.StopTest.test_a_timeout_while_input_is_awaited
    test_faults.StopTest.test_a_timeout_while_nobody_reads_the_output
    test_faults.StopTest.test_ctrl_c_ends_a_listing_on_a_whole_line
    test_faults.OutputTest.test_a_full_standard_output_is_an_error
    test_faults.OutputTest.test_a_path_that_cannot_be_written_shows_before_the_search
    test_faults.OutputTest.test_the_puzzle_is_not_overwritten
    test_long_searches.CheckpointTest.test_a_listing_has_each_solution_once_after_kills
""".split()


class ProgramOnWindowsTest(ProgramTest):
    def test_paths_and_arguments_in_any_script(self):
        self.write("сетка 𝔸/格子.puzzle", 'language ru\ngrid { к.. }\nfill "слова.txt"\n')
        self.write("сетка 𝔸/слова.txt", "кот\nкит\nдом\n")
        self.wordcover("solve", "сетка 𝔸\\格子.puzzle", "--all", "--out", "答え.txt")
        self.assertCountEqual((self.folder / "答え.txt").read_text().split(), ["КОТ", "КИТ"])
        self.assertIn("нет.puzzle", self.refused("solve", "нет.puzzle"))
        for part in (1, 2):
            self.wordcover("count", "сетка 𝔸/格子.puzzle", "--part", f"{part}/2", "--out", f"часть {part}")
        self.assertEqual(self.wordcover("merge", "часть 1", "часть 2").out, "2\n")

    def test_streams_pass_bytes_unchanged(self):
        self.assertEqual(self.wordcover("count", "-", stdin=("// \x1a\n" + samples.TWO).encode("utf-16")).out, "2\n")

    def test_a_legacy_encoding_of_two_bytes(self):
        self.write("a.puzzle", "language ja\ngrid { ね. }\nfill { ねこ, いぬ }\n".encode("shift_jis"))
        self.assertIn("ネコ", self.wordcover("solve", "a.puzzle", "--encoding", "shift_jis").out)

    def test_the_packs_are_found_beside_the_program(self):
        self.write("a.puzzle", "language de\ngrid { stras.enbahn }\nfill dictionary\n")
        self.assertIn("STRASSENBAHN", self.wordcover("solve", "a.puzzle").out)

    def test_a_file_that_is_read_is_kept(self):
        self.write("é.puzzle", samples.TWO)
        self.assertIn("would overwrite", self.refused("solve", "é.puzzle", "--out", "É.PUZZLE"))
        # Only a file that Windows itself has opened has a name there.
        shell = subprocess.run(["wine", "cmd", "/c", "wordcover solve - --out é.puzzle < é.puzzle"], cwd=self.folder,
                               env={**os.environ, "WINEPATH": str(PACKAGE)}, stdin=subprocess.DEVNULL,
                               capture_output=True, timeout=PATIENCE, check=False)
        self.assertIn(b"would overwrite", shell.stderr)
        self.assertEqual((self.folder / "é.puzzle").read_text(), samples.TWO)

    def test_output_to_the_null_device(self):
        self.write("a.puzzle", samples.TWO)
        for command in (["solve", "--all"], ["compile"]):
            self.assertEqual(self.wordcover(*command, "a.puzzle", "--out", "NUL").out, "")
        self.assertEqual(self.files(), ["a.puzzle"])

    def test_ctrl_c_keeps_the_old_file_and_saves_the_search(self):
        self.write("q.dlx", samples.queens(28))
        self.write("список", "old")
        listing = ["solve", "q.dlx", "--all", "--out", "список"]
        process = self.start(*listing, "--checkpoint", "saved")
        partial = self.folder / "список.partial"
        self.wait_until(lambda: partial.exists() and partial.stat().st_size > 0)
        self.assertIn("another run is writing", self.refused(*listing))
        process.send_signal(signal.SIGINT)
        self.assertIn(b"interrupted", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual(process.returncode, 3)
        self.assertEqual((self.folder / "список").read_text(), "old")
        found = re.search(r"^found (\d+)", (self.folder / "saved").read_text(), re.M)
        self.assertEqual(int(found[1]), len(partial.read_text().splitlines()))

    def test_a_finished_file_takes_the_place_of_the_old_one(self):
        self.write("q.dlx", samples.queens(8))
        for command, lines in [(["solve", "--all"], 92), (["compile"], 65)]:
            self.write("список", "old")
            self.wordcover(*command, "q.dlx", "--out", "список")
            self.assertEqual(len((self.folder / "список").read_text().splitlines()), lines)
            self.assertEqual(self.files(), ["q.dlx", "список"])

    def test_a_closed_pipe_ends_quietly(self):
        self.write("q.dlx", samples.queens(28))
        process = self.start("solve", "q.dlx", "--all")
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (141, b""))

    def test_text_in_a_console(self):
        self.write("a.puzzle", "language ru\ngrid { ж.. }\nfill { жук, кот }\n")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        process = self.start("solve", "a.puzzle", stdin=terminal, stdout=terminal, stderr=terminal,
                             env={**os.environ, "NO_COLOR": "1"})
        os.close(terminal)
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertRegex(os.read(screen, 4096).decode(), "Ж ?У ?К")

    def test_drawing_says_what_is_missing(self):
        self.write("a.puzzle", samples.TWO)
        self.assertRegex(self.refused("render", "a.puzzle", "-o", "a.pdf"), "Cairo.*pangocairo-1.0-0.dll.*PATH")
        self.assertEqual(self.files(), ["a.puzzle"])


class GameOnWindowsTest(ProgramTest):
    def play(self, source, *arguments, typed=b""):
        """Builds a game as the README says, and runs it with the DLL alone beside it."""
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-std=c99", "-Wall", "-Wextra", "-Werror", source, "-I",
                        PACKAGE / "include", "-L", PACKAGE / "lib", "-lwordcover", "-o", "game.exe"],
                       cwd=self.folder, check=True)
        shutil.copy(PACKAGE / "wordcover.dll", self.folder)
        return subprocess.run(["wine", "game.exe", *arguments], cwd=self.folder, input=typed, stdout=subprocess.PIPE,
                              timeout=PATIENCE, check=True).stdout.decode().replace("\r\n", "\n")

    def test_the_small_example_makes_the_programs_puzzle(self):
        self.assertEqual(self.play(PACKAGE / "level.c"), self.wordcover("generate", "overlap", "--seed", 2027).out)

    def test_the_wheel_is_won(self):
        transcript = self.play(ROOT / "examples/game-c/wheel.c", "7", typed=b"zzz\n?\n" + b"!\n" * 60)
        self.assertRegex(transcript, "(?s)Look .*Solved!")


def load_tests(loader, tests, _pattern):
    tests.addTests(loader.loadTestsFromNames(SHARED_TESTS))
    return tests


if __name__ == "__main__":
    unittest.main()
