"""The gallery: each file has a valid solution, and the answers that its comments state."""
import json
import re
import subprocess

from program import PATIENCE, PROGRAM, ROOT, ProgramTest

EXAMPLES = ROOT / "examples"
FILES = sorted([*EXAMPLES.rglob("*.puzzle"), *EXAMPLES.rglob("*.dlx")])


def stated(path, fact):
    found = re.search(rf"^(?://|\|) {fact}: ([\d,]+)$", path.read_text("utf-8"), re.M)
    return found and int(found[1].replace(",", ""))


def engine_example(name, *arguments):
    command = [PROGRAM.parent / "examples" / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True).stdout


class GalleryTest(ProgramTest):
    def test_each_file_is_solved_as_its_comments_say(self):
        self.assertGreater(len(FILES), 25)
        for path in FILES:
            with self.subTest(path.name):
                answer = self.wordcover("solve", path, "--format", "json").out
                self.wordcover("verify", path, "-", stdin=answer)
                if best := stated(path, "Best"):
                    self.assertEqual(json.loads(answer)["objective"], best)
                for fact, flags in [("Solutions", []), ("Up to symmetry", ["--up-to-symmetry"])]:
                    if count := stated(path, fact):
                        self.assertEqual(self.wordcover("count", path, *flags).out, f"{count}\n")

    def test_the_cookbook_links_each_file(self):
        cookbook = (ROOT / "docs/cookbook.md").read_text("utf-8")
        for path in FILES:
            self.assertIn(f"../examples/{path.relative_to(EXAMPLES).parts[0]}", cookbook)

    def test_the_l_is_project_ls_most_useful_tetromino(self):
        uses = dict.fromkeys("LSOIT", 0)
        for path in (EXAMPLES / "project-l").iterdir():
            for line in self.wordcover("count", path, "--by", "pieces").out.splitlines()[1:]:
                piece, count = line.split()
                if piece in uses:
                    uses[piece] += int(count)
        self.assertEqual(uses, {"L": 254, "S": 116, "O": 74, "I": 74, "T": 62})

    def test_the_engine_alone(self):
        self.assertEqual(engine_example("queens", "8"), "92\n")
        self.assertEqual(engine_example("queens", "14"), "365596\n")
        verdict, *rows = engine_example("sudoku").split()
        self.assertEqual(verdict, "unique")
        for line in [*rows, *zip(*rows)]:
            self.assertEqual(sorted(line), list("123456789"))
        self.assertIn("19 pieces, 114 triangles", engine_example("hexiamonds"))
