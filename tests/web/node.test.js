// The installed package, in Node.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { load, WordcoverError } from "wordcover";
import { remake } from "./daily.js";

const CORNER = "grid { ... / ##. / ##. / ##. }\nfill { cab, hot, tree, moss }";
const QUOTE = "A journey of a thousand miles begins with a single step";
const SQUARES = "grid 6x6\nfill dictionary";
const wordcover = await load({ onWarning() {} });
const example = (name) => readFileSync(`${process.env.CHECKOUT}/examples/${name}`);

/** A fresh library, and the files that it has read. */
async function watched() {
  const files = [];
  const read = (name, url) => {
    files.push(name);
    return readFile(url);
  };
  return { library: await load({ read }), files };
}

function followHints(game) {
  for (let { hint } = game.hint(); hint; { hint } = game.hint()) assert.ok(game.play(hint.move).legal);
}

test("the module is under 1.2 MB gzipped, and comes with its licences", () => {
  const size = execFileSync("gzip", ["-9c", "node_modules/wordcover/wordcover.wasm"], {
    maxBuffer: 1e8,
  }).length;
  assert.ok(size < 1_200_000, `it has ${size} bytes`);
  assert.ok(readdirSync("node_modules/wordcover/licenses").includes("icu.txt"));
});

test("the manual's code runs, and its first lines give the command line's puzzle", () => {
  const run = (code) => execFileSync("node", ["--input-type=module"], { input: code, encoding: "utf8" });
  const blocks = (path) =>
    [...readFileSync(path, "utf8").matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  const printed = run(blocks(`${process.env.CHECKOUT}/docs/games.md`)[0]);
  assert.match(printed, /note kind "overlap"/);
  if (process.env.WORDCOVER) {
    const native = execFileSync(process.env.WORDCOVER, ["generate", "overlap", "--seed", "2027"]);
    assert.equal(printed, `${native}\n`);
  }
  assert.match(run(blocks("node_modules/wordcover/README.md").join("")), /Solved/);
});

test("the daily puzzles are the pinned ones", async () => {
  const lines = readFileSync(process.env.PINNED, "utf8").trim().split("\n");
  assert.ok(lines.length > 20);
  for (const line of lines) assert.equal(await remake(wordcover, line), line);
});

test("each kind is made, verified, drawn and played to its end", async () => {
  for (const kind of wordcover.kinds) {
    const own = {
      crossword: { words: ["planet", "comet", "meteor", "star"] },
      "quote-drop": { texts: [QUOTE] },
    };
    const level = await wordcover.generate({ kind, seed: 5, ...own[kind] });
    assert.deepEqual(JSON.parse(JSON.stringify(level)), level);
    const puzzle = await wordcover.parse(level.text);
    assert.equal(puzzle.verify(level.answer), null, kind);
    assert.match(await wordcover.draw(level, { parts: "both" }), /^<svg .*<\/svg>\n$/s);
    const game = await wordcover.play(puzzle);
    followHints(game);
    assert.ok(game.state().solved, kind);
    game.free();
    puzzle.free();
  }
});

test("generating a frame at a time gives the same puzzle", async () => {
  const options = { kind: "fill-in", seed: 3 };
  const generation = await wordcover.startGenerating(options);
  let frames = 1;
  let level = generation.step();
  for (; !level; level = generation.step()) ++frames;
  assert.ok(frames > 1);
  assert.deepEqual(level, await wordcover.generate(options));
  await assert.rejects(wordcover.generate({ ...options, steps: 10 }), { kind: "budget" });
  generation.free();
});

test("a level without a seed tells the one that it got", async () => {
  const level = await wordcover.generate({ kind: "anagram" });
  assert.deepEqual(await wordcover.generate({ kind: "anagram", seed: level.seed }), level);
  assert.equal((await wordcover.generate({ kind: "anagram", seed: 2n ** 63n })).seed, 2n ** 63n);
});

test("solve, count, check, verify and explain", async () => {
  const puzzle = await wordcover.parse(CORNER);
  const [solution] = puzzle.solve().solutions;
  assert.deepEqual(solution.grid[0], ["H", "O", "T"]);
  assert.deepEqual([...puzzle.solutions()], [solution]);
  assert.deepEqual(puzzle.count(), { found: 1, complete: true, objective: null });
  assert.equal(puzzle.check().verdict, "unique");
  assert.equal(puzzle.grade().difficulty, "medium");
  assert.equal(puzzle.layout().slots[1].direction, "down");
  assert.deepEqual((await wordcover.parse(await puzzle.toIpuz())).layout().grid[1][2].given, "R");
  solution.grid[0][0] = "N";
  assert.ok(puzzle.verify(solution).message);

  const { verdict, conflict } = (await wordcover.parse("grid 1x3\nfill { moss }")).explain();
  assert.equal(verdict, "none");
  assert.equal(conflict.reasons[0].cells.length, 3);
  const matrix = await wordcover.parse("a b\na\nb\na b\n", { name: "pair.dlx" });
  assert.equal(matrix.count().found, 2);
});

test("a search that is cut short says so", async () => {
  const puzzle = await wordcover.parse(SQUARES);
  assert.equal(puzzle.count({ steps: 1000 }).complete, false);
  assert.equal(puzzle.startSearching().step({ steps: 1 }).event, "paused");
  assert.equal(puzzle.count({ onProgress: ({ share }) => !(share >= 0) }).complete, false);
  const onProgress = () => assert.fail("from the callback");
  assert.throws(() => puzzle.count({ onProgress }), /from the callback/);
  assert.equal(puzzle.check({ steps: 1 }).verdict, "undecided");
});

test("errors have their place, and wrong arguments their name", async () => {
  await assert.rejects(wordcover.parse("grid 2x2\nfill ñ wrong", { name: "a.puzzle" }), (error) => {
    assert.ok(error instanceof WordcoverError);
    assert.deepEqual([error.kind, error.file, error.line], ["input", "a.puzzle", 2]);
    assert.match(error.report, /^a\.puzzle:2:\d+: error: /);
    return true;
  });
  const refused = (options, message) =>
    assert.rejects(wordcover.generate({ kind: "overlap", ...options }), { name: "TypeError", message });
  await refused({ seeed: 1 }, /seeed/);
  await refused({ kind: "overlaps" }, /one of overlap, tiling/);
  for (const seed of [-1, 1.5, Number.NaN, 2 ** 53, "today"]) await refused({ seed }, /seed must be a whole/);
  const game = await wordcover.play(CORNER);
  assert.throws(() => game.play({ kind: "word", cells: [[0]] }), /\[row, column\]/);
  game.free();
  game.free();
  assert.throws(() => game.state(), /this game has been freed/);
});

test("a stranger's spec gets no files and a limit on memory, and its text stays text", async () => {
  await assert.rejects(wordcover.parse('grid 1x3\nfill "package.json"'), /does not allow word files/);
  const crowded = "grid 12x12\nplace 3 of dictionary on paths king";
  await assert.rejects(wordcover.parse(crowded, { maxMemory: 1e6 }), /memory/);
  const page = await wordcover.draw(`title "<img src=x>"\n${CORNER}`, { format: "html" });
  assert.ok(page.includes("&lt;img src=x&gt;") && !page.includes("<img src=x>"));
});

test("a game is swiped, undone, redone, saved and restored", async () => {
  const level = await wordcover.generate({ kind: "wheel", seed: 1 });
  const game = await wordcover.play(level);
  const [{ word }] = level.answer.words;
  const kinds = [word, word, level.bonusWords[0], "zzz"].map((text) => game.swipe(text.toLowerCase()).kind);
  assert.deepEqual(kinds, ["answer", "already_found", "bonus", "no_word"]);
  const state = game.state();
  assert.ok(game.undo() && game.state().moves.length === 0 && game.redo() && !game.redo());
  const other = await wordcover.play(level.text);
  other.restore(game.save());
  assert.deepEqual(other.state(), state);
  assert.throws(() => other.restore("nonsense"), WordcoverError);

  const corner = await wordcover.play(CORNER);
  assert.ok(corner.play({ kind: "letter", text: "c", cells: [[0, 0]] }).legal);
  assert.equal(corner.findMistake().mistake, 0);
  corner.takeBack(0);
  assert.equal(corner.check({ kind: "letter", text: "c", cells: [[1, 0]] }).fault, "off_board");
});

test("stored levels are played without the dictionary, in their language", async () => {
  const made = await wordcover.generateMany({ kind: "wheel", language: "es", seed: 1, count: 2 });
  const file = await wordcover.storeLevels(made);
  const { library, files } = await watched();
  const levels = library.loadLevels(file);
  assert.deepEqual(levels[1].answer, made[1].answer);
  assert.equal(await library.storeLevels(levels), file);
  const game = await library.play(levels[1]);
  assert.equal(game.layout().rules, (await wordcover.play(made[1])).layout().rules);
  followHints(game);
  assert.ok(game.state().solved);
  assert.deepEqual(files, ["wordcover.wasm", "languages/es.properties"]);
});

test("generating and crossword files each fetch their part of the module", async () => {
  const ipuz = await (await wordcover.parse(CORNER)).toIpuz();
  const { library, files } = await watched();
  assert.equal((await library.parse(ipuz)).layout().slots.length, 2);
  assert.deepEqual(files, ["wordcover.wasm", "draw.wasm", "languages/en.wclangz"]);
  const maker = await watched();
  await maker.library.generate({ kind: "word-search", seed: 1 });
  assert.deepEqual(maker.files, ["wordcover.wasm", "generate.wasm", "languages/en.wclangz"]);
});

test("a pack is read once, when it is first needed, and again after a failure", async () => {
  const { library, files } = await watched();
  await Promise.all([library.parse(example("spanish.puzzle")), library.words({ language: "es-MX" })]);
  assert.deepEqual(files, ["wordcover.wasm", "languages/es.wclangz"]);
  await library.parse("version 1\nlanguage nl\ngrid 1x3\nfill dictionary");
  assert.equal(files[2], "languages/nl-1.wclangz");
  await library.addLanguagePack(
    "fr",
    gunzipSync(readFileSync("node_modules/wordcover/languages/fr.wclangz")),
  );
  assert.ok((await library.words({ language: "fr" })).isWord("été"));
  assert.equal(files.length, 3);

  let reads = 0;
  const flaky = await load({
    read: async (_, url) => (++reads === 2 ? new Response("", { status: 503 }) : readFile(url)),
  });
  await assert.rejects(flaky.words(), /503/);
  assert.ok((await flaky.words()).isWord("cat"));
});

test("word lists and queries", async () => {
  wordcover.addWords("pets", ["cat", "Dog", "ñandú"]);
  const pets = await wordcover.words({ name: "pets" });
  const spelled = (words) => words.map((word) => word.spelling);
  assert.deepEqual(
    [pets.size, pets.isWord("DOG"), pets.isWord("do"), pets.isPrefix("do")],
    [3, true, false, true],
  );
  assert.deepEqual(spelled(pets.like("?a*")), ["cat", "ñandú"]);
  assert.deepEqual(spelled(pets.fromTiles("go?")), ["Dog"]);
  assert.deepEqual(pets.onBoard("ca/xt")[0].cells.flat(), [0, 0, 0, 1, 1, 1]);
  assert.equal((await wordcover.parse('grid 1x3\nfill "pets"')).count().found, 2);
  assert.deepEqual(wordcover.readWords("\ufeffword;clue\r\nsun;A star\r\n"), [
    { word: "sun", clue: "A star" },
  ]);
  const [theme] = await wordcover.themes();
  assert.equal((await wordcover.generate({ kind: "word-search", theme: theme.name })).theme, theme.name);
});

test("nothing leaks over 10,000 games", async () => {
  const library = await load();
  const [level] = library.loadLevels(await library.storeLevels([CORNER]));
  const playGames = async (count) => {
    for (let index = 0; index < count; ++index) {
      const game = await library.play(index % 2 ? level : CORNER);
      assert.equal(game.swipe("hot").kind, "answer");
      game.play(game.hint().hint.move);
      game.restore(game.save());
      assert.throws(() => game.restore("damaged"));
      game.free();
    }
  };
  await playGames(100);
  const before = library.usage();
  await playGames(10_000);
  assert.deepEqual(library.usage(), before);

  await library.play(level);
  assert.equal(library.usage().objects, 1);
  for (let turn = 0; turn < 100 && library.usage().objects > 0; ++turn) await setTimeout(10, globalThis.gc());
  assert.equal(library.usage().objects, 0);
});
