// Started by ./run, in a folder with the readers and the files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import puzjs from "./puzjs.cjs";
import { parse } from "./xword-parser.mjs";

const SOLUTION = [["HEART", "E", "N"], ["H", ".", "E"], ["S", "I", "T"]];
const ACROSS = [[1, "Cheer"], [3, "Pose"]];
const DOWN = [[1, "Firesides"], [2, "Après tax"]];

console.log = () => {}; // puzjs prints as it reads.

test("puzjs reads a filled puz file", () => {
  const { grid, meta, clues, circles } = puzjs.decode(readFileSync("filled.puz"));
  const listed = (texts) => texts.flatMap((text, number) => [[number, text]]);
  assert.deepEqual(grid.map((row) => row.map((cell) => cell.solution ?? cell)), SOLUTION);
  assert.deepEqual([meta.title, meta.author, meta.copyright], ["Café society", "The maintainers", "© nobody"]);
  assert.deepEqual([listed(clues.across), listed(clues.down)], [ACROSS, DOWN]);
  assert.deepEqual(circles, [8]);
});

test("puzjs reads an empty puz file", () => {
  assert.deepEqual(puzjs.decode(readFileSync("empty.puz")).grid, [["-", "-", "."], ["-", "-", "-"]]);
});

test("xword-parser reads a filled ipuz file", () => {
  const { grid, title, clues } = parse(readFileSync("filled.ipuz", "utf8"));
  const listed = (list) => list.map((clue) => [clue.number, clue.text]);
  assert.deepEqual(grid.cells.map((row) => row.map((cell) => (cell.isBlack ? "." : cell.solution))), SOLUTION);
  assert.equal(title, "Café society");
  assert.deepEqual([listed(clues.across), listed(clues.down)], [ACROSS, DOWN]);
  assert.equal(grid.cells[2][2].isCircled, true);
});

test("xword-parser reads an empty ipuz file", () => {
  const { grid } = parse(readFileSync("empty.ipuz", "utf8"));
  assert.deepEqual(grid.cells.flat().map((cell) => cell.isBlack), [false, false, true, false, false, false]);
});
