#!/usr/bin/env python3
"""Cuts the linked WebAssembly module into wordcover.wasm and the parts that are fetched on demand, and optimises all.

usage: split_module.py LINKED_MODULE OUT_FOLDER

A part shares the memory and the table of wordcover.wasm. The package must load it before any call that can reach
one of its entries.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Part:
    name: str
    entries: list[str]  # Functions of the bridge or of the library.
    namespace: str  # Only this part calls its virtual functions and lambdas.


PARTS = [
    Part("generate", ["new_generator", "generate_batch", "start_generation", "step_generation"], "generate"),
    Part("draw", ["draw_puzzles", "write_ipuz", "read_crossword"], "draw"),
]


def mangled(name: str) -> str:
    return f"{len(name)}{name}"


class CallGraph:
    def __init__(self, listing: str) -> None:
        imported = set(re.findall(r'"(\S+)" \[style="filled", fillcolor="turquoise"\]', listing))
        self.defined = [name for name in re.findall(r"^\d+:(.*)", listing, re.MULTILINE) if name not in imported]
        # Those that are exported, or called through the table.
        self.roots = set(re.findall(r'"(\S+)" \[style="filled(?:", fillcolor="gray"|, rounded")', listing))
        self.callees = defaultdict(set)
        for caller, callee in re.findall(r'"(\S+)" -> "(\S+)"', listing):
            self.callees[caller].add(callee)

    def function(self, name: str) -> str:
        pattern = re.compile(f"_ZN9wordcover(6bridge12_GLOBAL__N_1)?{mangled(name)}E")
        found: list[str] = list(filter(pattern.match, self.defined))
        if len(found) != 1:
            sys.exit(f"expected one function called {name}, and found {len(found)}")
        return found[0]

    def reached_only_by(self, part: Part) -> set[str]:
        entries = {self.function(name) for name in part.entries}
        needed = {root for root in self.roots - entries if "9wordcover" + mangled(part.namespace) not in root}
        pending = list(needed)
        while pending:
            callees = self.callees[pending.pop()] - needed - entries
            needed |= callees
            pending += callees
        return set(self.defined) - needed


def binaryen(tool: str, *arguments: str | Path) -> str:
    root = subprocess.check_output(["em-config", "BINARYEN_ROOT"], text=True).strip()
    features = ["--enable-exception-handling", "--enable-mutable-globals"]
    return subprocess.check_output([Path(root, "bin", tool), *features, *arguments], text=True)


def split(linked: Path, work: Path) -> None:
    main = work / "wordcover.wasm"
    graph = CallGraph(binaryen("wasm-opt", linked, "--print-function-map", "--print-call-graph", "-o", main))
    # The names are too long for a command line. Without them, Binaryen numbers the defined functions from 0.
    left = graph.defined
    for part in PARTS:
        moved = graph.reached_only_by(part)
        numbers = ",".join(str(number) for number, name in enumerate(left) if name in moved)
        binaryen("wasm-split", main, f"--split-funcs={numbers}", f"--export-prefix={part.name[0]}.",
                 "-o1", main, "-o2", work / f"{part.name}.wasm")
        left = [name for name in left if name not in moved]


def main() -> None:
    linked, out = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as work:
        split(linked, Path(work))
        for module in Path(work).iterdir():
            binaryen("wasm-opt", module, "-Oz", "--low-memory-unused", "--zero-filled-memory", "--strip-producers",
                     "-o", out / module.name)


if __name__ == "__main__":
    main()
