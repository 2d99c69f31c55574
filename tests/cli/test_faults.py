"""Bad input, stops, and output that cannot be written."""
import json
import os
import resource
import signal
import unittest

import samples
from program import PATIENCE, ProgramTest


class InputTest(ProgramTest):
    def test_a_fault_is_shown_at_its_place(self):
        self.write("my grids/é.puzzle", "grid 2x2\nfil dictionary\n")
        message = self.refused("solve", "my grids/é.puzzle")
        self.assertRegex(message, r"^my grids/é.puzzle:2:1: error: .*fill.*\n.*fil dictionary\n.*\^")

    def test_files_that_cannot_be_read(self):
        self.assertIn("No such file", self.refused("count", "missing.puzzle"))
        self.assertIn("Is a directory", self.refused("count", "."))

    def test_a_file_without_a_puzzle(self):
        for text in ["", "\ufeff\r\n", "// Later\n", 'version 1\ntitle "Later"\n']:
            self.write("a.puzzle", text)
            for command, *rest in [["check"], ["count"], ["hint"], ["convert", "b.puzzle"], ["render", "-o", "b.svg"]]:
                self.assertIn("states no puzzle", self.refused(command, "a.puzzle", *rest))
            self.assertIn("states no puzzle", self.refused("check", "-", stdin=text))
        for name in ["a.dlx", "a.ipuz", "a.puz", "a.txt"]:
            self.write(name, "")
            self.assertIn(name, self.refused("check", name))

    def test_the_bar_of_a_matrix_may_touch_an_item(self):
        self.assertEqual(self.wordcover("count", "-", stdin="p q |s t\np s\nq s\nq t\n").out, "1\n")

    def test_the_limits_of_knuths_programs_are_named(self):
        def warnings(items):
            self.write("a.dlx", " ".join(items) + "\n" + items[0].rpartition("|")[2] + "\n")
            return self.wordcover("compile", "a.dlx", "--knuth").err

        self.assertEqual(warnings([f"0:2|i{n}" for n in range(500)]), "")
        self.assertRegex(warnings([f"0:2|i{n}" for n in range(501)]), "warning: .*501 levels.*DLX3 is 500.*max_level")
        self.assertRegex(warnings([f"0:2|i{n}" for n in range(10_001)]), "10,000.*max_cols\n.*90,002.*bufsize")
        self.assertRegex(warnings([f"i{n}" for n in range(10_001)]), "^[^\n]*DLX2 is 5,000[^\n]*\n$")

    def test_word_files_are_found_from_the_spec(self):
        self.write("my grids/a.puzzle", 'grid 1x3\nfill "words.txt"\n')
        self.write("my grids/words.txt", "cat\ndog\n")
        self.assertEqual(self.wordcover("count", "my grids/a.puzzle").out, "2\n")
        self.assertRegex(self.refused("count", "my grids/a.puzzle", "--no-files"), "a.puzzle:2:.*words.txt")

    def test_words_from_standard_input(self):
        self.write("grid.txt", "c..\n")
        self.assertEqual(
            self.wordcover("count", "grid.txt", "--words", "-", stdin="cat\ncow\ndog\n").out, "2\n"
        )

    def test_standard_input_serves_one_file_only(self):
        self.assertIn("only one", self.refused("count", "-", "--words", "-", stdin="c..\n"))

    def test_a_matrix_on_standard_input_is_recognised(self):
        self.assertEqual(self.wordcover("count", "-", stdin=samples.SEVEN).out, "1\n")
        self.assertRegex(self.refused("count", "-", stdin="| a comment\nA B\nA C\n"), "^<stdin>:3:")
        for spec in ["fil dictionary\n", "grid 2x2\ngrid 2x2\n"]:
            self.assertIn("error", self.refused("count", "-", stdin=spec))

    def test_encoding_applies_to_the_spec_and_its_lists(self):
        self.write("a.puzzle", 'language pl\ngrid { ż... }\nfill "words.txt"\n'.encode("iso-8859-2"))
        self.write("words.txt", "żółw\nżaba\nkoza\n".encode("iso-8859-2"))
        run = self.wordcover("solve", "a.puzzle", "--all", "--encoding", "latin2")
        self.assertCountEqual(run.out.split(), ["ŻÓŁW", "ŻABA"])
        self.assertEqual(run.err, "")
        self.assertIn("klingon", self.refused("count", "a.puzzle", "--encoding", "klingon"))

    def test_max_memory_names_the_statement(self):
        self.write("a.puzzle", "grid 30x30\nplace any of dictionary on paths king\n")
        self.assertRegex(
            self.refused("count", "a.puzzle", "--max-memory", "1M"), "^a.puzzle:2:.*--max-memory"
        )
        self.assertIn("500M", self.refused("count", "a.puzzle", "--max-memory", "lots"))

    def test_each_of_many_rules_owns_its_words(self):
        words = [a + b for a in "abcdefgh" for b in "abcdefgh"]
        rules = [f"place ..1 of {{ {word}={n + 1}, {words[n // 2]}=99 }} on slots" for n, word in enumerate(words)]
        self.write("a.puzzle", "\n".join(["grid 1x2", *rules[1:], "fill { aa=7, hh=7, zz=7 }"]))
        lines = self.wordcover("solve", "a.puzzle", "--all", "--format", "json").out.splitlines()
        scores = [(used["word"].lower(), used["score"]) for line in lines for used in json.loads(line)["words"]]
        self.assertCountEqual(scores, [("aa", 99), *zip(words[1:], range(2, 65)), ("zz", 7)])

    def test_a_solution_100000_options_deep(self):
        items = [f"i{n}" for n in range(100_000)]
        self.write("deep.dlx", " ".join(items) + "\n" + "\n".join(items * 2) + "\n")
        self.assertEqual(
            len(json.loads(self.wordcover("solve", "deep.dlx", "--format", "json").out)["options"]),
            len(items),
        )


class StopTest(ProgramTest):
    def test_a_timeout_is_never_an_answer(self):
        self.write("p.dlx", samples.pigeons(30))
        for command, out in [("solve", ""), ("count", ""), ("check", "undecided\n")]:
            run = self.wordcover(command, "p.dlx", "--timeout", 0.3, status=3)
            self.assertEqual(run.out, out)
            self.assertIn("timed out", run.err)

    def test_a_timeout_where_each_solution_or_step_is_slow(self):
        self.write("a.puzzle", "grid 120x120\npiece D any turning { .. }\n")
        for command in (["count", "--up-to-symmetry"], ["count", "--by", "pieces"]):
            self.assertEqual(self.wordcover(*command, "a.puzzle", "--threads", 2, "--timeout", 1, status=3).out, "")
        self.write("b.puzzle", "grid 200x200\npiece O any { . }\n")
        self.assertNotIn("finished", self.wordcover("trace", "b.puzzle", "--timeout", 0.5, status=3).out)

    def test_the_best_so_far_is_marked(self):
        self.write("p.dlx", samples.pigeons(30, may_stay_out=True))
        run = self.wordcover("solve", "p.dlx", "--timeout", 0.5, "--format", "json", status=3)
        self.assertIs(json.loads(run.out)["proven"], False)
        self.assertIn("not proven", run.err)

    def test_a_timeout_while_input_is_awaited(self):
        process = self.start("solve", "-", "--timeout", 0.05)
        self.assertEqual(process.wait(PATIENCE), 3)
        self.assertEqual(process.stderr.read(), b"wordcover: timed out\n")

    def test_ctrl_c_while_a_word_list_is_read(self):
        self.write("a.puzzle", 'grid 1x3\nfill "words"\n')
        os.mkfifo(self.folder / "words")
        process = self.start("solve", "a.puzzle")
        with open(self.folder / "words", "w"):
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(PATIENCE), 3)
        self.assertEqual(process.stderr.read(), b"wordcover: interrupted\n")

    def test_a_timeout_while_nobody_reads_the_output(self):
        self.write("q.dlx", samples.queens(16))
        self.assertEqual(self.start("solve", "q.dlx", "--all", "--timeout", 0.3).wait(PATIENCE), 3)

    def test_ctrl_c_ends_a_listing_on_a_whole_line(self):
        self.write("q.dlx", samples.queens(28))
        process = self.start("solve", "q.dlx", "--all", bufsize=0)
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, 3)
        self.assertEqual({len(line.split()) for line in (first + out).splitlines()}, {28})
        self.assertIn(b"there may be more", err)


class NoThreadsTest(ProgramTest):
    """A thread's stack is as large as the limit on the main one, and no machine has room for this."""

    def test_the_work_is_done_where_no_thread_can_start(self):
        if resource.getrlimit(resource.RLIMIT_STACK)[1] != resource.RLIM_INFINITY or os.environ.get("ASAN_OPTIONS"):
            self.skipTest("the stack cannot be that large here")
        self.write("q.dlx", samples.queens(12))
        self.write("two.puzzle", samples.TWO)
        for command in (["count", "q.dlx"], ["candidates", "two.puzzle", "1a"],
                        ["generate", "anagram", "--count", 3, "--seed", 1, "--out", "set", "--force"]):
            process = self.start(*command, "--threads", 3, preexec_fn=lambda: resource.setrlimit(
                resource.RLIMIT_STACK, (1 << 45, resource.RLIM_INFINITY)))
            out, err = process.communicate(timeout=PATIENCE)
            self.assertEqual((process.returncode, out.decode()), (0, self.wordcover(*command).out), err)


class OutputTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("q.dlx", samples.queens(11))

    def test_a_closed_pipe_ends_quietly(self):
        self.write("q.dlx", samples.queens(28))
        process = self.start("solve", "q.dlx", "--all", restore_signals=False)
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual(process.wait(PATIENCE), -signal.SIGPIPE)
        self.assertEqual(process.stderr.read(), b"")

    @unittest.skipUnless(os.path.exists("/dev/full"), "this system has no full device")
    def test_a_full_standard_output_is_an_error(self):
        for arguments in [["count"], ["check"], ["solve", "--all"], ["compile"], ["trace"]]:
            with open("/dev/full", "w") as full:
                process = self.start(*arguments, "q.dlx", stdout=full)
            self.assertIn(b"No space left", process.communicate(timeout=PATIENCE)[1])
            self.assertEqual(process.returncode, 2)

    def test_a_full_disk_keeps_the_old_file_and_leaves_no_other(self):
        self.write("out", "old")
        for arguments in [["solve", "--all"], ["solve", "--all", "--part", "1/2"], ["compile"], ["count"]]:
            process = self.start(
                *arguments,
                "q.dlx",
                "--out",
                "out",
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
            )
            self.assertIn(b"cannot write", process.communicate(timeout=PATIENCE)[1])
            self.assertEqual(process.returncode, 2)
            self.assertEqual(self.files(), ["out", "q.dlx"])
            self.assertEqual((self.folder / "out").read_text(), "old")

    def test_a_path_that_cannot_be_written_shows_before_the_search(self):
        self.write("p.dlx", samples.pigeons(30))
        for command, option in [("solve", "--out"), ("count", "--out"), ("count", "--checkpoint")]:
            self.assertIn("nowhere/file", self.refused(command, "p.dlx", option, "nowhere/file"))

    def test_the_puzzle_is_not_overwritten(self):
        for command in ["solve", "count", "compile"]:
            self.assertIn("the puzzle itself", self.refused(command, "q.dlx", "--out", "./q.dlx"))
        self.assertEqual((self.folder / "q.dlx").read_text(), samples.queens(11))
