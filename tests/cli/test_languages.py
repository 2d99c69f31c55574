"""Languages as the commands see them: letters, packs, and what the first release stored."""
import json
import shutil
import tarfile

from program import PROGRAM, ProgramTest

SQUARE = "language es\ngrid 3x3\nfill dictionary where score 60..\n"


class LanguagesTest(ProgramTest):
    def test_generate_takes_letters_and_states_them(self):
        self.write("words", "coche\nchica\nnoche\nleche\n")
        made = self.wordcover("generate", "word-search", "--language", "es", "--letters", "ch", "--words", "words",
                              "--seed", 1).out
        self.assertIn("letters { ch }", made)
        grid = json.loads(self.wordcover("solve", "-", "--format", "json", stdin=made).out)["grid"]
        self.assertIn("CH", sum(grid, []))
        self.assertIn("a number from", self.wordcover("generate", "wheel", "--letters", 99, status=2).err)

    def test_a_language_that_does_not_fit_is_named_once(self):
        self.write("words", "שלום\nספר\nמלון\n")
        self.write("a.puzzle", 'grid 1x3\nfill "words"\n')
        for command in (("words", "--words", "words"), ("solve", "a.puzzle"),
                        ("generate", "word-search", "--words", "words", "--seed", 1)):
            self.assertEqual(self.wordcover(*command).err.count("drawn left to right"), 1, command)

    def test_a_named_language_is_not_asked_for(self):
        self.write("words", "kissa\nkoira\nhevonen\n")
        run = self.wordcover("generate", "word-search", "--words", "words", "--language", "fi", "--seed", 1)
        self.assertNotIn("their language", run.err)

    def test_words_sort_as_their_alphabet_does(self):
        run = self.wordcover("words", "--words", "-", "--language", "sv", "--sort", "alphabet",
                             stdin="ö\när\når\nzon\n")
        self.assertEqual(run.out.split(), ["zon", "år", "är", "ö"])

    def test_themes_are_listed_and_searched(self):
        for language, least in {"en": 100, "es": 20, "nl": 20, "de": 20, "fr": 20}.items():
            lines = self.wordcover("words", "--themes", "--language", language, "--format", "json").out.splitlines()
            self.assertGreaterEqual(len(lines), least)
            theme = json.loads(lines[-1])
            count = self.wordcover("words", "--theme", theme["name"], "--language", language, "--count").out
            self.assertEqual(int(count), theme["words"])
        self.assertIn("--themes lists", self.wordcover("words", "--theme", "no-such", status=2).err)

    def test_a_pack_made_with_tar_is_a_dictionary(self):
        self.write("fi/pack.txt", "format: 1\nlanguage: fi\nversion: 1\nlicence: CC0-1.0\n")
        self.write("fi/dictionary.txt", "yö\nsää\n")
        with tarfile.open(self.folder / "fi.wclang", "w") as archive:
            archive.add(self.folder / "fi", "fi")
        here = {"WORDCOVER_LANGUAGES": str(self.folder)}
        self.assertEqual(self.wordcover("words", "--language", "fi", env=here).out, "sää\nyö\n")
        shutil.copy(PROGRAM.parent / "wordcover-languages/es-1.wclang", self.folder / "sv.wclang")
        self.assertIn('not of "sv"', self.wordcover("words", "--language", "sv", env=here, status=2).err)

    def test_a_checkpoint_goes_on_with_the_words_that_it_had(self):
        self.write("old.puzzle", "version 1\n" + SQUARE)
        self.write("unstated.puzzle", SQUARE)
        former = self.wordcover("count", "old.puzzle", "--checkpoint", "saved").out
        self.assertNotEqual(self.wordcover("count", "unstated.puzzle").out, former)
        run = self.wordcover("count", "unstated.puzzle", "--checkpoint", "saved")
        self.assertEqual(run.out, former)
        self.assertIn("words of version 1", run.err)

    def test_packs_are_read_where_word_files_are_not(self):
        self.write("a.puzzle", "language fr\ngrid { c h e v a u . }\nfill dictionary\n")
        self.assertEqual(self.wordcover("count", "a.puzzle", "--no-files").out, "1\n")
