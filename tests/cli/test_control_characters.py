"""A control character from a file or an argument stays text, in what is printed and in what is written."""
import json
import re

from program import ProgramTest

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
NASTY = "\x1b[7m\x07\x7f\x9b"
SHOWN = "␛[7m␇␡\ufffd"


class ControlTest(ProgramTest):
    def clean(self, *arguments):
        run = self.wordcover(*arguments, status=None)
        self.assertNotRegex(run.out + run.err, CONTROL, arguments)
        return run.out + run.err

    def test_spellings(self):
        self.write("list", "ca\x1bt\nco\x7fw\n")
        self.write("a.puzzle", 'grid 1x3\nfill "list"\n')
        self.assertEqual(self.clean("words", "--words", "list").split(), ["ca␛t", "co␡w"])
        lines = self.clean("words", "--words", "list", "--format", "json").splitlines()
        self.assertEqual([json.loads(line)["spelling"] for line in lines], ["ca\x1bt", "co\x7fw"])
        self.assertIn("ca␛t", self.clean("solve", "a.puzzle", "--limit", 2))
        self.wordcover("solve", "a.puzzle", "--limit", 2, "-o", "out")
        self.assertIn("ca␛t", (self.folder / "out").read_text("utf-8"))

    def test_messages(self):
        self.assertIn(SHOWN, self.clean("solve", NASTY))
        self.assertIn(SHOWN, self.clean(NASTY))
        self.write("a.puzzle", f'grid 1x3\nfill "{NASTY}"\n')
        for command in ("solve", "check", "explain", "hint", "candidates"):
            self.assertIn(SHOWN, self.clean(command, "a.puzzle"))

    def test_the_names_of_a_matrix(self):
        self.write("a.dlx", f"a{NASTY} b | x\na{NASTY} x:\x9b\nb x:\x9c\nb x:\x9b\nb x:_2\n")
        for command in (["solve"], ["trace"], ["trace", "--format", "dot"]):
            self.assertIn(SHOWN, self.clean(*command, "a.dlx"))
        for flags in ([], ["--knuth"]):
            written = self.clean("compile", "a.dlx", *flags)
            self.assertEqual(self.wordcover("solve", "-", "--all", stdin=written).out, "1 3\n")

    def test_a_written_spec_is_read_again(self):
        crossword = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
                     "title": NASTY, "author": "a\0b\rc", "dimensions": {"width": 2, "height": 1},
                     "puzzle": [[1, 0]], "solution": [["A", "T"]], "clues": {"Across": [[1, NASTY]]}}
        self.write("a.ipuz", json.dumps(crossword))
        self.clean("convert", "a.ipuz", "a.puzzle")
        self.assertNotRegex((self.folder / "a.puzzle").read_bytes().decode(), CONTROL)
        self.assertEqual(self.wordcover("count", "a.puzzle").out, "1\n")
        self.write("b.puzzle", 'grid 1x3\nfill { "c\x1ba\x9bt" }\n')
        written = self.clean("convert", "b.puzzle", "-", "--format", "puzzle")
        self.assertEqual(self.wordcover("solve", "-", "--all", stdin=written).out, "CAT\n")
        made = self.clean("generate", "anagram", "--seed", 1, "--title", NASTY)
        self.assertIn(SHOWN, made)
        self.assertEqual(self.wordcover("check", "-", stdin=made).out, "unique\n")
