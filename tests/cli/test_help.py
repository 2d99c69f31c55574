"""Usage errors, --help, the man page and completion."""
import re
import shutil
import subprocess
import unittest

from program import ProgramTest


class UsageTest(ProgramTest):
    def test_mistakes_are_named(self):
        for arguments, message in [
            ([], "Usage: wordcover COMMAND"),
            (["sovle", "a"], 'did you mean "solve"?'),
            (["solve"], "FILE is required"),
            (["solve", "a", "b"], "one argument too many: b"),
            (["solve", "a", "--fast"], "unknown option --fast"),
            (["solve", "a", "--thread", "2"], "did you mean --threads?"),
            (["solve", "a", "--threads", "0"], "from 1 to 1024"),
            (["solve", "a", "--seed", "99999999999999999999"], "to 18446744073709551615"),
            (["solve", "a", "--timeout", "soon"], "takes a number"),
            (["solve", "a", "--format", "xml"], 'or puz, not "xml"'),
            (["solve", "a", "--all", "--limit", "2"], "excludes"),
            (["solve", "a", "--seed", "1", "--seed", "2"], "--seed"),
        ]:
            with self.subTest(arguments):
                self.assertIn(message, self.refused(*arguments))


class ManualTest(ProgramTest):
    def test_every_command_has_an_example_that_uses_real_options(self):
        for command in self.commands():
            with self.subTest(command):
                text, _, examples = self.wordcover(command, "--help").out.partition("\nExample")
                uses = re.findall(rf"wordcover {command}\b([^|\n]*)", examples)
                self.assertTrue(uses)
                for option in re.findall(r"(?<= )--?[a-z][a-z-]*", " ".join(uses)):
                    self.assertRegex(text, rf"\n  (-\w, )?{option}\b")

    def test_version(self):
        self.assertRegex(self.wordcover("--version").out, r"^wordcover \d+\.\d+\.\d+\n$")

    @unittest.skipUnless(shutil.which("groff"), "needs groff")
    def test_the_man_page_is_sound_and_has_every_command(self):
        done = subprocess.run(
            ["groff", "-k", "-man", "-ww", "-Tutf8", "-P-cbu"],
            text=True,
            capture_output=True,
            input=self.wordcover("help", "--format", "man").out,
            check=True,
        )
        self.assertEqual(done.stderr, "")
        for command in self.commands():
            self.assertIn(f"wordcover {command} ", done.stdout)

    def test_completion(self):
        script = self.wordcover("help", "--format", "bash").out
        self.write("my grid.puzzle", "")
        call = (
            'COMP_WORDS=("$0" "$@"); COMP_CWORD=$#; _wordcover "$0" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"'
        )
        for words, offered in [
            (["so"], ["solve"]),
            (["count", "--est"], ["--estimate"]),
            (["count", "--by", ""], ["words", "pieces"]),
            (["count", "--by", "=", "w"], ["words"]),
            (["solve", "m"], ["my grid.puzzle"]),
            (["solve", "--seed", "m"], []),
        ]:
            done = subprocess.run(
                ["bash", "-c", f'{script}{call}; IFS=";"; echo "${{COMPREPLY[*]}}"', "wordcover", *words],
                cwd=self.folder,
                text=True,
                capture_output=True,
                check=True,
            )
            self.assertEqual(done.stdout, ";".join(offered) + "\n", words)
