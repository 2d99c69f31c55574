"""Keeps the manual true.

In a ```console block, each "$ " line is a bash command, and the lines after it are all that it prints.
"..." stands for any text in a line, or alone on a line for any lines. A command that fails shows a message,
or is followed by "$ echo $?". "$ cat FILE" of a file that is not there yet creates it from the lines shown.
The blocks of one page run in order in one shell, in a folder that holds examples/. Other blocks are not run.
"""
from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from program import PATIENCE, PROGRAM, ROOT, ProgramTest

PAGES = sorted(
    page
    for pattern in ["*.md", "docs/*.md", "examples/**/*.md", "bench/*.md", "wordlists/*.md"]
    for page in ROOT.glob(pattern)
)


@dataclass
class Step:
    line: int
    command: str
    output: list[str] = field(default_factory=list)

    def is_unfinished(self) -> bool:
        here_document = re.search(r"(?<!<)<< ?'?(\w+)", self.command)
        return self.command.endswith("\\") or bool(
            here_document and here_document[1] not in self.command.splitlines()
        )

    def script(self) -> str:
        script = ""
        if shown := re.fullmatch(r"cat ([\w./-]+)", self.command):
            text = shlex.quote("\n".join(self.output).rstrip() + "\n")
            script = f"[ -e {shown[1]} ] || printf %s {text} > {shown[1]}\n"
        return script + f"(exit $last)\n{self.command}\nlast=$?; printf '\\0%d\\0' $last\n"

    def matches(self, printed: str) -> bool:
        pattern = "".join(
            r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
            for line in trimmed(self.output)
        )
        return bool(re.fullmatch(pattern, "".join(line + "\n" for line in trimmed(printed.splitlines()))))


def trimmed(lines: list[str]) -> list[str]:
    return "\n".join(line.rstrip() for line in lines).rstrip().splitlines()


def steps_of(text: str) -> list[Step]:
    steps: list[Step] = []
    for block in re.finditer(r"^```console\n(.*?)^```", text, re.M | re.S):
        assert block[1].startswith("$ "), f"a console block opens with a command:\n{block[1]}"
        for number, line in enumerate(block[1].splitlines(), text.count("\n", 0, block.start(1)) + 1):
            if steps and steps[-1].is_unfinished():
                steps[-1].command += "\n" + line.removeprefix("> ")
            elif line.startswith("$ "):
                steps.append(Step(number, line[2:]))
            else:
                steps[-1].output.append(line)
    return steps


def anchors_of(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


class DocsTest(ProgramTest):
    def faults_of(self, text: str) -> list[str]:
        folder = self.folder / "page"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(ROOT / "examples", folder / "examples")
        (folder / "build/release").mkdir(parents=True)
        (folder / "build/release/wordcover").symlink_to(PROGRAM)
        steps = steps_of(text)
        environment = {
            **os.environ,
            "PATH": f"{folder}/build/release:{os.environ['PATH']}",
            "HOME": str(self.folder),
            "LC_ALL": "C.UTF-8",
        }
        done = subprocess.run(
            ["bash", "-c", "last=0\n" + "".join(step.script() for step in steps)],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=3 * PATIENCE,
            check=False,
        )
        pieces = done.stdout.decode(errors="replace").split("\0")
        self.assertEqual(len(pieces), 2 * len(steps) + 1, f"the shell ended early: {pieces[-1]}")
        faults = []
        for step, after, printed, status in zip(steps, steps[1:] + [Step(0, "")], pieces[::2], pieces[1::2]):
            shows_message = any(line.strip() not in ("", "...") for line in step.output)
            if not step.matches(printed) or not (status == "0" or shows_message or "$?" in after.command):
                faults.append(
                    f"line {step.line}: $ {step.command}\nexits {status} and prints:\n{printed[:3000]}"
                )
        return faults

    def test_console_blocks(self):
        """WORDCOVER_PAGE=solving.md runs that page alone."""
        for page in PAGES:
            if page.name == os.environ.get("WORDCOVER_PAGE", page.name):
                with self.subTest(str(page.relative_to(ROOT))):
                    if faults := self.faults_of(page.read_text("utf-8")):
                        self.fail("\n" + "\n".join(faults))

    def test_a_false_block_is_noticed(self):
        for block, faults in [
            ("$ seq 9\n1\n...\n9", 0),
            ("$ seq 9\n1\n...\n8", 1),
            ("$ echo a", 1),
            ("$ false", 1),
            ("$ false\n$ echo $?\n1", 0),
            ("$ cat a\nxyz\n$ cat a\nx...\n$ cat a\ny", 1),
        ]:
            self.assertEqual(len(self.faults_of(f"```console\n{block}\n```\n")), faults, block)

    def test_commands_that_are_not_run_use_real_options(self):
        for command in self.commands():
            known = self.wordcover(command, "--help").out + " --help"
            for page in PAGES:
                for use in re.findall(rf"wordcover {command} ([^|`\n;&)]*)", page.read_text("utf-8")):
                    for option in re.findall(r"--[a-z][a-z-]*", use):
                        self.assertIn(" " + option, known, f"{page.name}: wordcover {command} {use}")

    def test_the_reference_lists_every_command(self):
        reference = (ROOT / "docs/commands.md").read_text("utf-8")
        self.assertCountEqual(re.findall(r"^\| \[`([a-z]+)`\]", reference, re.M), self.commands())

    def test_links(self):
        broken = []
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
            for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors_of(target)):
                    broken.append(f"{page.name}: {path}#{anchor}")
        self.assertEqual(broken, [])
