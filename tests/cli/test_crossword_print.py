"""A crossword file prints as its setter meant."""
import json
from xml.etree import ElementTree

from program import ProgramTest

SOLUTION = ["SUM", "K#A", "YAP"]
CLUES = {"Across": [[1, "Total"], [3, "Bark"]], "Down": [[1, "Heavens"], [2, "Chart"]]}


def ipuz(rows=SOLUTION, **fields):
    return json.dumps({"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 3},
                       "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]], "solution": [list(row) for row in rows],
                       "clues": CLUES, **fields})


class CrosswordPrintTest(ProgramTest):
    def texts(self, name, *options):
        self.wordcover("render", name, *options, "-o", "a.svg")
        root = ElementTree.parse(self.folder / "a.svg").getroot()
        return ["".join(text.itertext()) for text in root.findall("{*}text")]

    def printed(self, content, *options):
        self.write("a.ipuz", content)
        return self.texts("a.ipuz", *options)

    def test_the_solution_never_shows(self):
        files = [ipuz(), ipuz(["S+M", "K#A", "YAP"]), ipuz(["S M", "K#A", "YAP"]), ipuz(clues={}),
                 ipuz(clues={"Clues": ["Total"]}), ipuz(clues={"Across": [[1, ""]]}), ipuz(["SSS", "S#S", "SSS"])]
        files += [ipuz(puzzle=[list(row) for row in SOLUTION]),
                  ipuz(puzzle=[[{"value": c} if c != "#" else c for c in row] for row in SOLUTION])]
        for content in files:
            with self.subTest(content):
                self.assertNotIn("S", self.printed(content))
                self.wordcover("convert", "a.ipuz", "a.puzzle")
                self.wordcover("convert", "a.ipuz", "a.puz")
                self.assertNotIn("S", self.texts("a.puzzle") + self.texts("a.puz"))

    def test_a_given_letter_shows(self):
        texts = self.printed(ipuz(puzzle=[[{"cell": 1, "value": "S"}, 0, 2], [0, "#", 0], [3, 0, 0]]))
        self.assertIn("S", texts)
        self.assertNotIn("M", texts)

    def test_the_key_has_the_files_answers_and_invents_none(self):
        self.assertIn("+", self.printed(ipuz(["S+M", "K#A", "YAP"]), "--answers"))
        self.assertIn("S + M", self.wordcover("solve", "a.ipuz").out)
        self.assertEqual(sorted(self.printed(ipuz(["S M", "K#A", "YAP"]), "--answers")[2:]), sorted("123SMKAYAP"))
        self.write("a.ipuz", ipuz([]))
        self.assertIn("without its solution", self.wordcover("render", "a.ipuz", "-o", "a.html").err)
        self.assertNotIn("Show the answer", (self.folder / "a.html").read_text())

    def test_enumerations_links_and_instructions(self):
        linked = {"number": 1, "clue": "Add and bark", "enumeration": "3 3",
                  "continued": [{"direction": "Across", "number": 3}]}
        clues = {"Across:Waagerecht": [linked],
                 "Down": [{"number": 1, "clue": "Heavens (3)", "enumeration": "3"}], "Extras": ["Unnumbered"]}
        texts = self.printed(ipuz(clues=clues, intro="Mind <b>the</b> gap.", notes="One<br>Two", explanation="Why"))
        for text in ["Waagerecht", "1/3", "Add and bark (3,3)", "See 1/3", "Heavens (3)", "Extras", "Unnumbered",
                     "Mind the gap.", "One", "Two"]:
            self.assertIn(text, texts)
        self.assertNotIn("Why", texts)
        self.assertIn("Why", self.texts("a.ipuz", "--answers"))
        self.wordcover("convert", "a.ipuz", "a.puz")
        self.assertIn("[1/3] Add and bark (3,3)", self.texts("a.puz"))
        self.assertIn("Add and bark", self.printed(ipuz(clues=clues, showenumerations=False)))

    def test_markup(self):
        clue = "<s>Na&iuml;ve</s> <span class='x'>CO<sub>2</sub></span>, x<sup>2</sup> &lt; a<b"
        self.assertIn("Naïve CO₂, x² < a<b", self.printed(ipuz(clues={"Across": [[1, clue]]})))
        self.assertRegex((self.folder / "a.svg").read_text(), r'line-through">Naïve<')

    def test_a_diagramless_puzzle_hides_its_layout(self):
        texts = self.printed(ipuz(kind=["http://ipuz.org/crossword/diagramless#1"]))
        self.assertEqual(texts.count("3"), 1, "only the clue is numbered")

    def test_control_characters_stay_text(self):
        hostile = "a\x1b[2J\x00\x9b\ufffe\uffffz"
        self.write("a.ipuz", ipuz(title=hostile, author=hostile, clues={"Across": [[1, hostile + "&#7;"]]}))
        for command, out in [("render", "-ob.svg"), ("render", "-ob.html"), ("convert", "b.puzzle"),
                             ("convert", "b.ipuz")]:
            self.wordcover(command, "a.ipuz", out)
            text = (self.folder / out.removeprefix("-o")).read_text()
            self.assertNotRegex(text, "[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", out)
        self.wordcover("render", "a.ipuz", "-o", "b.pdf")
        self.wordcover("convert", "b.puzzle", "b.puz")
        self.assertIn("a^[[2J^@\ufffd\ufffd\ufffdz", self.texts("b.puz"))
