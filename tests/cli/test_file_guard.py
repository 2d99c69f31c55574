"""No command writes over a file that it reads."""
import json
import os

import samples
from program import PATIENCE, ProgramTest

LIST = "cat\ncow\ndog\n"


class FileGuardTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("grid.txt", "c..\n")
        self.write("list", LIST)
        self.write("sub/named.puzzle", 'grid { c.. }\nfill "../list"\n')

    def kept(self, *arguments):
        """Checks that the command is refused for that cause, and that it changes no file."""
        before = {name: (self.folder / name).read_bytes() for name in self.files()}
        self.assertRegex(self.refused(*arguments), "would overwrite|need different files")
        self.assertEqual({name: (self.folder / name).read_bytes() for name in self.files()}, before)

    def test_word_lists(self):
        for source in (["grid.txt", "--words", "list"], ["grid.txt", "--exclude", "list"], ["sub/named.puzzle"]):
            for command in ("solve", "count", "compile", "clue"):
                with self.subTest(command=command, source=source):
                    self.kept(command, *source, "-o", "sub/../list")
            self.kept("convert", *source, "list", "--format", "puzzle")
            self.kept("count", *source, "--checkpoint", "list")
        self.kept("pack", "list", "-o", "list")
        self.kept("pack", "--exclude", "list", "-o", "list")

    def test_the_puzzle_in_any_format(self):
        self.wordcover("convert", "grid.txt", "grid.ipuz")
        self.kept("solve", "grid.ipuz", "-o", "grid.ipuz")
        self.kept("convert", "grid.ipuz", "grid.ipuz")
        self.kept("clue", "sub/named.puzzle", "-o", "sub/named.puzzle")
        self.write("odd.svg", samples.UNIQUE)
        self.kept("render", "odd.svg", "-o", "odd.svg")

    def test_links(self):
        os.symlink("list", self.folder / "soft")
        os.link(self.folder / "list", self.folder / "hard")
        os.symlink("sub", self.folder / "other")
        for name in ("soft", "hard"):
            self.kept("solve", "sub/named.puzzle", "-o", name)
            self.kept("solve", "grid.txt", "--words", name, "-o", "list")
        self.kept("compile", "sub/named.puzzle", "-o", "other/named.puzzle")
        self.kept("count", "grid.txt", "-o", "sub/new", "--checkpoint", "other/new")

    def test_the_affixes_of_a_dictionary(self):
        self.write("words.dic", "1\ncat\n")
        self.write("words.aff", "SET UTF-8\n")
        self.kept("pack", "words.dic", "-o", "words.aff")

    def test_standard_input(self):
        with open(self.folder / "list") as source:
            process = self.start("pack", "-", "-o", "list", stdin=source)
        self.assertIn(b"from standard input", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual((process.returncode, (self.folder / "list").read_text()), (2, LIST))

    def test_partial_files_and_checkpoints(self):
        self.write("out.partial", LIST)
        for command in (["solve"], ["solve", "--all"], ["count"]):
            self.kept(*command, "grid.txt", "--words", "out.partial", "-o", "out")
        for checkpoint in ("new.partial", "./new"):
            self.kept("solve", "grid.txt", "--all", "-o", "new", "--checkpoint", checkpoint)
            self.kept("count", "grid.txt", "-o", "new", "--checkpoint", checkpoint)

    def test_parts(self):
        for command in (["count"], ["solve", "--all"]):
            self.wordcover(*command, "sub/named.puzzle", "--part", "1/1", "-o", "a.partial")
            self.kept("merge", "a.partial", "-o", "a.partial")
            self.kept("merge", "a.partial", "-o", "a")

    def test_generated_files(self):
        self.write("set/002.json", LIST)
        self.write("set/001.puzzle", "grid 5x5\n")
        self.write("list.txt", LIST)
        self.kept("generate", "anagram", "--exclude", "set/002.json", "--count", 2, "-o", "set", "--force")
        self.kept("generate", "fill-in", "--grid", "set/001.puzzle", "-o", "set", "--force")
        self.kept("generate", "crisscross", "--words", "list.txt", "-o", "list.txt", "--force")

    def test_a_device_is_not_replaced_and_so_may_serve_twice(self):
        self.wordcover("solve", "sub/named.puzzle", "--exclude", os.devnull, "-o", os.devnull)


class OnePuzzleTest(ProgramTest):
    GENERATE = ("generate", "crisscross", "--word-count", 5, "--seed", 1)

    def test_an_extension_names_a_file(self):
        spec = self.wordcover(*self.GENERATE).out
        for name in ("a.ipuz", "a.puz", "a.puzzle"):
            self.wordcover(*self.GENERATE, "-o", name)
            self.assertIn("--force", self.refused(*self.GENERATE, "-o", name))
            self.assertIn("one puzzle", self.refused(*self.GENERATE, "-o", "b" + name, "--count", 2))
        self.assertEqual(self.files(), ["a.ipuz", "a.puz", "a.puzzle"])
        self.assertEqual((self.folder / "a.puzzle").read_text(), spec)
        written = json.loads((self.folder / "a.ipuz").read_text())
        answer = json.loads(self.wordcover("solve", "a.puzzle", "--format", "json").out)
        self.assertEqual(written["solution"], answer["grid"])
        self.assertCountEqual(written["notes"].upper().split(", "), [used["word"] for used in answer["words"]])

    def test_a_folder_stays_one(self):
        (self.folder / "old.ipuz").mkdir()
        for name in ("old.ipuz", "new.ipuz/"):
            self.wordcover(*self.GENERATE, "-o", name)
            self.assertTrue((self.folder / name / "001.puzzle").exists())
