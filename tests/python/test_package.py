"""The installed wheel."""

import copy
import itertools
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

import numpy

import wordcover
from wordcover import Game, Matrix, Move

CHECKOUT = Path(os.environ["CHECKOUT"])
CORNER = "grid { ... / ##. / ##. / ##. }\nfill { cab, hot, tree, moss }"
ENDLESS = "grid 7x7\nfill dictionary"
OWN_INPUT = {
    "crossword": {"words": ["planet", "comet", wordcover.CluedWord("meteor", "Shooting star"), "star"]},
    "quote-drop": {"texts": ["A journey of a thousand miles begins with a single step"]},
}


def python(*arguments, text=""):
    return subprocess.run([sys.executable, *arguments], input=text, stdout=subprocess.PIPE, text=True,
                          check=True).stdout


def code_blocks(path):
    return re.findall(r"```python\n(.*?)```", (CHECKOUT / path).read_text(), re.S)


def follow_hints(game):
    while hint := game.hint().hint:
        assert game.play(hint.move)
    return game.state().solved


def daily_hash(levels):
    """As tests/daily/hashes.cpp has it."""
    def scramble(number):
        number = (number ^ number >> 30) * 0xbf58476d1ce4e5b9 % 2**64
        number = (number ^ number >> 27) * 0x94d049bb133111eb % 2**64
        return number ^ number >> 31

    result = 0
    for level in levels:
        parts = [f"{level.text}{level.grade.effort}"]
        for word in level.answer.words:
            parts += [word.word, *(f"{row},{column}" for row, column in word.cells), *word.tiles]
        for byte in " ".join([*parts, *level.bonus_words]).encode():
            result = scramble(scramble((result + 0x9e3779b97f4a7c15) % 2**64) ^ byte)
    return f"{result:x}"


class Package(unittest.TestCase):
    def test_it_needs_only_the_c_library(self):
        library = Path(wordcover.__file__).with_name("libwordcover_bridge.so")
        self.assertNotIn(CHECKOUT, library.parents)
        needed = re.findall(r"NEEDED +(\S+)", subprocess.check_output(["objdump", "-p", library], text=True))
        self.assertIn("libc.so.6", needed)
        self.assertEqual([name for name in needed if not re.match(r"lib[cm]\.so|ld-linux", name)], [])

    def test_the_manual_runs_and_gives_the_command_lines_puzzle(self):
        printed = python(text=code_blocks("docs/games.md")[0])
        self.assertIn('note kind "overlap"', printed)
        if program := os.environ.get("WORDCOVER"):
            native = subprocess.check_output([program, "generate", "overlap", "--seed", "2027"], text=True)
            self.assertEqual(printed, native + "\n")
        self.assertIn("Solved", python(text="".join(code_blocks("bindings/python/README.md"))))

    def test_the_example_is_played_to_its_end(self):
        words = [word.word for word in wordcover.generate("wheel", seed=7).answer.words]
        self.assertIn("Solved!", python("wheel_game.py", "7", text="\n".join(["?", *words])))

    def test_the_daily_puzzles_are_the_pinned_ones(self):
        version, *lines = Path(os.environ["PINNED"]).read_text().splitlines()
        self.assertEqual(version, f"generator version {wordcover.GENERATOR_VERSION}")
        self.assertGreater(len(lines), 20)
        for line in lines:
            kind, language, difficulty, _, seed, _, count, pinned, *further = line.split()
            options = json.loads(" ".join(further) or "{}")
            levels = wordcover.generate_many(kind, int(count), seed=int(seed), language=language, threads=2,
                                             difficulty=None if difficulty == "any" else difficulty, **options)
            self.assertEqual(daily_hash(levels), pinned, line)


class Puzzles(unittest.TestCase):
    def test_solve_count_check_verify_and_explain(self):
        puzzle = wordcover.parse(CORNER)
        [solution] = puzzle.solutions()
        self.assertEqual(solution.grid[0], ("H", "O", "T"))
        self.assertEqual(puzzle.solve().solutions, (solution,))
        self.assertEqual(puzzle.count(), wordcover.Count(1, True, None))
        self.assertEqual(puzzle.check().verdict, "unique")
        self.assertEqual(puzzle.grade().difficulty, "medium")
        self.assertIsNone(puzzle.verify(solution))
        self.assertEqual(puzzle.verify('{"grid": [["H"]]}').rule, "fill")
        self.assertEqual(wordcover.parse(puzzle.to_ipuz()).layout().grid[1][2].given, "R")
        self.assertEqual(len(wordcover.parse("grid 1x3\nfill { moss }").explain().conflict.reasons[0].cells), 3)

    def test_every_example_has_a_layout_and_a_picture(self):
        for path in sorted((CHECKOUT / "examples").glob("*.puzzle")):
            with self.subTest(path.name):
                puzzle = wordcover.load(path)
                self.assertTrue(puzzle.layout().rules)
                self.assertTrue(ElementTree.fromstring(puzzle._repr_svg_()).tag.endswith("svg"))

    def test_solutions_are_lazy_and_a_cut_search_says_so(self):
        squares = wordcover.parse("grid 4x4\nfill dictionary")
        self.assertEqual(len(set(itertools.islice(squares.solutions(), 3))), 3)
        self.assertFalse(squares.count(steps=1000).complete)

    def test_errors_have_their_place(self):
        with self.assertRaises(wordcover.Error) as caught:
            wordcover.parse("grid 2x2\nfill  nothing", name="a.puzzle")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((error.file, error.line, error.column), ("a.puzzle", 2, 7))
        self.assertTrue(str(error).startswith("a.puzzle:2:7: error: "))
        for options in ({"seeed": 1}, {"seed": -1}, {"seed": 1.5}, {"difficulty": "fiendish"}):
            self.assertRaisesRegex(ValueError, next(iter(options)), wordcover.generate, "overlap", **options)
        self.assertRaises(wordcover.BudgetError, wordcover.generate, "codeword", steps=10)
        self.assertRaises(TypeError, copy.deepcopy, Game(CORNER))

    def test_a_warning_names_the_callers_line(self):
        with self.assertWarns(wordcover.InputWarning) as caught:
            wordcover.parse(b'title "caf\xe9"\n' + CORNER.encode())
        self.assertEqual(caught.filename, __file__)

    def test_word_files_are_found_beside_the_puzzle_unless_files_are_refused(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "días.txt").write_bytes("cat\r\ndog\r\n".encode("utf-16"))
            path = Path(folder, "a.puzzle")
            path.write_text('grid 1x3\nfill "días.txt"')
            self.assertEqual(wordcover.load(path).count().found, 2)
            self.assertRaisesRegex(wordcover.Error, "no clues", wordcover.read_words, Path(folder, "días.txt"))
            Path(folder, "clues.csv").write_text("word;clue\nsun;A star\n")
            self.assertEqual(wordcover.read_words(Path(folder, "clues.csv")), [wordcover.CluedWord("sun", "A star")])
            with self.assertRaisesRegex(wordcover.Error, "does not allow word files"):
                wordcover.load(path, lexicon=wordcover.Lexicon(allow_files=False))

    def test_word_queries(self):
        lexicon = wordcover.Lexicon()
        lexicon.add("pets", ["cat", "Dog"])
        pets = wordcover.words("pets", lexicon=lexicon)
        self.assertEqual((len(pets), "DOG" in pets, "do" in pets, pets.is_prefix("do")), (2, True, False, True))
        self.assertEqual([word.spelling for word in pets.like("?a*") + pets.from_tiles("go?")], ["cat", "Dog"])
        self.assertEqual(pets.on_board("ca/xt")[0].cells, ((0, 0), (0, 1), (1, 1)))
        for language, word in {"de": "Straße", "es": "niño", "fr": "été", "nl": "ijs"}.items():
            self.assertIn(word, wordcover.words(language=language))
            self.assertTrue(wordcover.themes(language))


class Games(unittest.TestCase):
    def test_each_kind_is_made_drawn_and_played_to_its_end(self):
        for kind in wordcover.KINDS:
            with self.subTest(kind):
                level = wordcover.generate(kind, seed=5, **OWN_INPUT.get(kind, {}))
                self.assertEqual(pickle.loads(pickle.dumps(level)), level)
                self.assertIn(level.title, "".join(ElementTree.fromstring(level._repr_svg_()).itertext()))
                self.assertTrue(follow_hints(Game(level)))

    def test_generating_in_steps_gives_the_same_puzzle(self):
        generation = wordcover.Generation("fill-in", seed=3)
        self.assertIsNone(generation.step())
        level = next(filter(None, iter(generation.step, False)))
        self.assertEqual(level, wordcover.generate("fill-in", seed=3))

    def test_a_stored_level_is_swiped_undone_redone_and_restored(self):
        made = wordcover.generate("wheel", seed=1)
        [level] = wordcover.load_levels(wordcover.store_levels([made]))
        self.assertEqual((level.answer, level.grade, level.bonus_words), (made.answer, made.grade, made.bonus_words))
        game = Game(level)
        word = level.answer.words[0].word
        kinds = [game.swipe(text).kind for text in (word, word, level.bonus_words[0], "zzz")]
        self.assertEqual(kinds, ["answer", "already_found", "bonus", "no_word"])
        self.assertEqual((game.undo(), game.redo(), game.redo()), (True, True, False))
        other = Game(made)
        other.restore(game.save())
        self.assertEqual(other.state(), game.state())
        self.assertRaises(wordcover.Error, other.restore, "nonsense")

    def test_moves_are_judged(self):
        game = Game(CORNER)
        self.assertEqual(game.check(Move.write((1, 0), "c")).fault, "off_board")
        self.assertTrue(game.play(Move.trace([(0, 0), (0, 1), (0, 2)], "cab")))
        self.assertEqual(game.find_mistake().mistake, 0)
        game.take_back(0)
        self.assertEqual(game.find_mistake().outlook, "possible")
        self.assertIn("<script", wordcover.to_html(CORNER))

    def test_nothing_outlives_its_object(self):
        puzzle = wordcover.parse(CORNER)
        before = wordcover._bridge.call("about")["handles"]
        for _ in range(100):
            Game(CORNER).swipe("hot")
            next(puzzle.solutions())
        self.assertLessEqual(wordcover._bridge.call("about")["handles"], before)


class Matrices(unittest.TestCase):
    def test_lists_colours_and_costs(self):
        self.assertEqual(sorted(Matrix(["ab", "a", "b", ["b"]]).solutions()), [(0,), (1, 2), (1, 3)])
        coloured = Matrix([{"a": 1, "x": "red"}, {"b": 1, "x": "red"}, {"b": 1, "x": 0}, "bx"], secondary="x")
        self.assertEqual(list(coloured.solutions()), [(0, 1)])
        priced = Matrix(["ab", "a", "b"], costs=[5, 1, 2])
        self.assertEqual((priced.solve(), list(priced.solutions()), priced.count().objective), ((1, 2), [(1, 2)], 3))
        self.assertIsNone(Matrix(["a"], bounds={"b": 1}).solve())
        self.assertRaisesRegex(ValueError, "option 1", Matrix, ["a", "aa"])

    def test_arrays_agree_with_trying_every_subset(self):
        random = numpy.random.default_rng(1)
        for _ in range(40):
            array = random.integers(0, 3, (8, 3))
            array[:, 0] += 1
            needs = array[:3].sum(axis=0)
            subsets = (rows for size in range(9) for rows in itertools.combinations(range(8), size))
            truth = sorted(rows for rows in subsets if (array[list(rows)].sum(axis=0) == needs).all())
            matrix = Matrix.from_array(array, bounds=needs)
            self.assertEqual((sorted(matrix.solutions()), matrix.count().found), (truth, len(truth)))
        for kind in (bool, float):
            self.assertEqual(Matrix.from_array(numpy.eye(3, dtype=kind)).solve(), (0, 1, 2))
        self.assertEqual(Matrix.from_array([[1], [1]], bounds=[(1, None)]).count().found, 3)
        self.assertRaisesRegex(ValueError, "row 1", Matrix.from_array, [[1, 0], [1]])
        self.assertRaisesRegex(ValueError, "whole", Matrix.from_array, [[0.5]])


class Interruptions(unittest.TestCase):
    def test_ctrl_c_stops_the_work_while_other_threads_run(self):
        endless = wordcover.parse(ENDLESS)
        calls = [endless.count, lambda: endless.count(threads=2), lambda: list(endless.solutions()),
                 lambda: wordcover.generate_many("codeword", 10**6)]
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        for call in calls:
            # The timer can fire only if the call has released the GIL.
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            self.assertRaises(KeyboardInterrupt, call)
            while threading.active_count() > 1:
                time.sleep(0.01)
        self.assertEqual(wordcover.parse(CORNER).count().found, 1)
