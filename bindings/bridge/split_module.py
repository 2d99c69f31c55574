#!/usr/bin/env python3
"""Cuts the linked WebAssembly module in two, and optimises both.

usage: split_module.py BUILD_FOLDER OUT_FOLDER

draw.wasm gets the functions that only draw/ uses, so a game that draws for itself never fetches them. It shares the
memory and the table of wordcover.wasm.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

DRAW_NAMESPACE = "9wordcover4draw"  # As it is mangled.


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def binaryen(tool: str, *arguments: str | Path) -> str:
    return run(Path(run("em-config", "BINARYEN_ROOT").strip(), "bin", tool), "--enable-exception-handling",
               "--enable-mutable-globals", *arguments)


def functions_in(objects: list[Path]) -> set[str]:
    return set(re.findall(r" [TtW] (_Z\S+)", run("emnm", "--defined-only", "--quiet", *objects)))


def defined_by_draw_alone(build: Path) -> set[str]:
    objects = list(build.glob("*/**/CMakeFiles/**/*.o"))
    drawing = [path for path in objects if "wordcover_bridge_draw.dir" in path.parts]
    runtime = Path(run("em-config", "CACHE").strip()).glob("sysroot/lib/wasm32-emscripten/libc++*-except.a")
    return functions_in(drawing) - functions_in([*(path for path in objects if path not in drawing), *runtime])


def without_those_called_by_others(functions: set[str], call_graph: str) -> set[str]:
    """The linker may take a shared template from draw/, and that copy may call what the others had inlined."""
    callees = defaultdict(set)
    for caller, callee in re.findall(r'"(\S+)" -> "(\S+)"', call_graph):
        callees[caller].add(callee)
    left = set(functions)
    callers = [caller for caller in callees if caller not in left]
    while callers:
        # The package loads draw.wasm before an operation that calls into the namespace itself.
        needed = {callee for callee in callees[callers.pop()] & left if DRAW_NAMESPACE not in callee}
        left -= needed
        callers += needed
    return left


def split(build: Path, work: Path) -> None:
    whole = work / "whole.wasm"
    listing = binaryen("wasm-opt", build / "bindings/bridge/wordcover.wasm", "--print-function-map",
                       "--print-call-graph", "-o", whole)
    moved = without_those_called_by_others(defined_by_draw_alone(build), listing)
    # The names are too long for a command line. Without them, Binaryen numbers the defined functions from 0.
    imported = set(re.findall(r'"(\S+)" \[style="filled", fillcolor="turquoise"\]', listing))
    defined = [name for name in re.findall(r"^\d+:(.*)", listing, re.MULTILINE) if name not in imported]
    numbers = ",".join(str(number) for number, name in enumerate(defined) if name in moved)
    binaryen("wasm-split", whole, f"--split-funcs={numbers}", "--export-prefix=%",
             "-o1", work / "wordcover.wasm", "-o2", work / "draw.wasm")


def main() -> None:
    build, out = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as work:
        split(build, Path(work))
        for name in ("wordcover.wasm", "draw.wasm"):
            binaryen("wasm-opt", Path(work, name), "-O2", "--low-memory-unused", "--zero-filled-memory",
                     "--strip-producers", "-o", out / name)


if __name__ == "__main__":
    main()
