"""Runs the program as a user would. To run one file: cd tests/cli && python3 -m unittest test_solve"""
from __future__ import annotations

import os
import re
import subprocess
import tempfile
import time
import unittest
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("WORDCOVER", ROOT / "build/release/wordcover")).resolve()
PATIENCE = 120  # Seconds. Only a hang takes this long, even on a busy machine under a sanitizer.


@dataclass
class Run:
    status: int
    out: str
    err: str


class ProgramTest(unittest.TestCase):
    """Each test has an empty folder, with a space and an accent in its name, in which the program runs."""

    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="wordcover é ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def files(self) -> list[str]:
        return sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob("*") if path.is_file())

    def wordcover(self, *arguments: object, status: int | None = 0, stdin: str | bytes = b"",
                  env: dict[str, str] | None = None) -> Run:
        """Runs the program to its end and checks its exit status, unless `status` is None."""
        done = subprocess.run([str(PROGRAM), *map(str, arguments)], cwd=self.folder, capture_output=True,
                              input=stdin.encode() if isinstance(stdin, str) else stdin,
                              env={**os.environ, **(env or {})}, timeout=PATIENCE, check=False)
        run = Run(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))
        if status is not None:
            self.assertEqual(run.status, status, f"{arguments}\n{run.out[:2000]}{run.err[:2000]}")
        return run

    def start(self, *arguments: object, **options: Any) -> subprocess.Popen[bytes]:
        """Starts the program with a pipe on each stream. It is ended with the test at the latest."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([str(PROGRAM), *map(str, arguments)], cwd=self.folder,
                                   **{**streams, **options})
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.002)

    def refused(self, *arguments: object, stdin: str | bytes = b"") -> str:
        """Checks that the program reports bad input and prints no result, and returns its message."""
        run = self.wordcover(*arguments, status=2, stdin=stdin)
        self.assertEqual(run.out, "")
        return run.err

    def commands(self) -> list[str]:
        names = re.findall(r"^  ([a-z]+)  ", self.wordcover("--help").out, re.M)
        self.assertIn("solve", names)
        return names
