// Plays pages that the program made, as a player would: with the mouse, a finger and the keyboard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const DESKTOP = { viewport: { width: 1280, height: 900 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const folder = mkdtempSync(join(tmpdir(), "wordcover-"));
let browser;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

function wordcover(...parts) {
  return execFileSync(process.env.WORDCOVER, parts, { cwd: folder, encoding: "utf8" });
}

/** Opens the page of a spec. The answer comes from the solver, not from the page. */
async function open(t, spec, device = DESKTOP, file = "a.puzzle") {
  writeFileSync(join(folder, file), spec);
  wordcover("render", file, "-o", "a.html");
  const answer = JSON.parse(wordcover("solve", file, "--format", "json"));
  const context = await browser.newContext({ ...device, offline: true });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(pathToFileURL(join(folder, "a.html")).href);
  return {
    page,
    answer,
    cell: ([row, column]) => page.getByRole("gridcell").nth(row * answer.grid[0].length + column),
    status: () => page.getByRole("status").textContent(),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
  };
}

function generated(kind) {
  return wordcover("generate", kind, "--seed", "1");
}

async function drag({ page, cell }, cells) {
  for (const [step, place] of cells.entries()) {
    const box = await cell(place).boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function type({ page, cell }, place, letter) {
  await cell(place).locator("input").focus();
  await page.keyboard.type(letter.toLowerCase());
}

async function fitsTheScreen(page) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
  assert.equal(await page.evaluate(() => window.innerWidth), page.viewportSize().width);
}

for (const kind of ["overlap", "tiling", "word-search"]) {
  test(`${kind}: a wrong drag, undo, a reload and the finish`, async (t) => {
    const game = await open(t, generated(kind));
    const [first, ...rest] = game.answer.words;
    await drag(game, first.cells.slice(0, 3));
    assert.match(await game.status(), /is not one of the words/);
    await drag(game, first.cells);
    await game.press("Undo");
    await game.press("Check");
    assert.match(await game.status(), /^0 of /);
    await drag(game, first.cells);
    await game.page.reload();
    for (const word of rest) {
      assert.doesNotMatch(await game.status(), /Solved/);
      await drag(game, word.cells);
    }
    assert.match(await game.status(), /Solved/);
  });

  test(`${kind}: tapped to its finish on a phone`, async (t) => {
    const game = await open(t, generated(kind), PHONE);
    await fitsTheScreen(game.page);
    for (const { cells } of game.answer.words)
      for (const place of kind === "word-search" ? [cells[0], cells.at(-1)] : cells)
        await game.cell(place).tap();
    assert.match(await game.status(), /Solved/);
  });
}

for (const kind of ["fill-in", "crisscross", "codeword", "wheel"]) {
  test(`${kind}: a wrong letter, undo, a reload and the finish`, async (t) => {
    const game = await open(t, generated(kind));
    const empty = [];
    for (const place of game.answer.words.flatMap((word) => word.cells))
      if ((await game.cell(place).locator("input").inputValue()) === "") empty.push(place);
    const letterAt = ([row, column]) => game.answer.grid[row][column];
    await type(game, empty[0], letterAt(empty.find((place) => letterAt(place) !== letterAt(empty[0]))));
    await game.press("Check");
    assert.match(await game.status(), /wrong/);
    await game.press("Undo");
    await game.press("Check");
    assert.match(await game.status(), /No mistakes/);
    await type(game, empty[0], letterAt(empty[0]));
    await game.page.reload();
    assert.equal(await game.cell(empty[0]).locator("input").inputValue(), letterAt(empty[0]));
    for (const place of empty.slice(1)) await type(game, place, letterAt(place));
    assert.match(await game.status(), /Solved/);
  });

  test(`${kind}: the keys on a phone's screen write a letter`, async (t) => {
    const { page, answer, cell } = await open(t, generated(kind), PHONE);
    await fitsTheScreen(page);
    const index = await page.evaluate(() =>
      [...document.querySelectorAll(".cell")].findIndex((one) => one.matches(".open:not(.given)")),
    );
    const place = [Math.floor(index / answer.grid[0].length), index % answer.grid[0].length];
    const letter = answer.grid[place[0]][place[1]];
    await cell(place).tap();
    await page.getByRole("group").getByRole("button", { name: letter, exact: true }).first().tap();
    assert.equal(await cell(place).locator("input").inputValue(), letter);
  });
}

test("the keyboard traces a word, and its cells' counts tick down", async (t) => {
  const game = await open(
    t,
    "grid { c a t / r # b }\nplace all of { cat, rat } on paths king\ncover { 1 2 2 / 1 # 0 }",
  );
  assert.match(await game.cell([0, 1]).getAttribute("aria-label"), /^A, 2 uses left/);
  for (const key of ["Tab", "Space", "ArrowRight", "Space", "ArrowRight", "Space"])
    await game.page.keyboard.press(key);
  assert.match(await game.status(), /CAT found/);
  assert.match(await game.cell([0, 1]).getAttribute("aria-label"), /^A, 1 use left/);
});

for (const kind of ["overlap", "wheel"]) {
  test(`${kind}: hints give the library's reasons and lead to the finish`, async (t) => {
    const game = await open(t, generated(kind));
    const first = JSON.parse(wordcover("hint", "a.puzzle", "--format", "json").split("\n")[0]);
    const said = [];
    while (!/Solved/.test(await game.status())) {
      assert.ok(said.length < 200);
      await game.page.getByRole("button", { name: /^(Hint|More)$/ }).click();
      said.push(await game.status());
    }
    assert.equal(said[0], first.nudge);
    assert.ok(said[1].includes(first.reason));
  });
}

test("another kind is drawn, with its answer folded away", async (t) => {
  const { page } = await open(t, generated("jigsaw"), PHONE);
  await fitsTheScreen(page);
  assert.equal(await page.locator("svg:visible").count(), 1);
  await page.getByText("Show the answer").click();
  assert.equal(await page.locator("svg:visible").count(), 2);
});

const TRACED = {
  hexagons: "hex\ngrid { x b x / e x x / x d # }\nplace all of { bed } on paths king",
  "lines among hexagons": "hex\ngrid { b x x / e x x / x d x }\nplace all of { bed } on lines all",
  "a knight's path": "grid { f x x / x x i / g x x }\nplace all of { fig } on paths knight",
  links: "grid { a x p / x x x / e x x }\nlink r1c3 to { r1c1 r3c1 }\nplace all of { ape } on paths linked",
  "a seam": "wrap across\ngrid { w l x o / x x x x }\nplace all of { owl } on lines right",
  shapes: "grid { x p x / l u m }\nplace all of { plum } on shapes",
};
for (const [name, spec] of Object.entries(TRACED)) {
  test(`${name}: tapped to the finish on a phone`, async (t) => {
    const game = await open(t, spec, PHONE);
    await fitsTheScreen(game.page);
    const { cells } = game.answer.words[0];
    const ends = [cells[0], cells.at(-1)];
    for (const place of spec.includes("lines") ? ends : name === "shapes" ? cells.toReversed() : cells) {
      assert.doesNotMatch(await game.status(), /Solved/);
      await game.cell(place).tap();
    }
    assert.match(await game.status(), /Solved/);
  });
}

test("typing follows a track, and the slots of hexagons", async (t) => {
  const track = await open(t, "grid 2x2\nplace all of { ring } along { r1c1 r2c1 r2c2 r1c2 }");
  await type(track, [0, 0], "ring");
  assert.match(await track.status(), /Solved/);

  const hexagons = await open(t, "hex\ngrid { a . / . # }\nfill { at, an, tn }\nslot 1 across of { at }");
  await type(hexagons, [0, 1], "t");
  await hexagons.page.keyboard.press("Space");
  assert.match(await hexagons.cell([0, 1]).locator("input").getAttribute("aria-label"), /2 Down left/);
  await hexagons.page.keyboard.type("tn");
  assert.match(await hexagons.status(), /Solved/);
});

test("a crossword file shows its instructions and whole clues, and no answer", async (t) => {
  const continued = [{ direction: "Down", number: 2 }];
  const file = {
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: 2, height: 2 },
    intro: "Mind the gap.",
    puzzle: [
      [1, 2],
      ["#", 0],
    ],
    solution: [
      ["Q", "&"],
      ["#", "A"],
    ],
    clues: { Across: [{ number: 1, continued, clue: "<i>Any</i> questions?", enumeration: "2,2" }] },
  };
  const game = await open(t, JSON.stringify(file), DESKTOP, "a.ipuz");
  const { page } = game;
  assert.deepEqual(await page.locator(".letter").allTextContents(), ["", "", "", ""]);
  assert.ok(await page.getByText("Mind the gap.").isVisible());
  assert.deepEqual(await page.locator(".clue").allTextContents(), ["1/2Any questions? (2,2)", "2See 1/2"]);
  assert.equal(await page.locator(".clue i").textContent(), "Any");
  await page.locator(".clue").first().click();
  await page.keyboard.type("q&&a");
  assert.match(await game.status(), /Solved/);
});

test("progress that the first release saved still loads", async (t) => {
  const saves = [
    [
      "grid { c a t / d o g }\nplace all of { cat, dog } on lines right",
      "16557911877214581149",
      "0,1,2",
      "found",
      /^1 of 2/,
    ],
    ["grid 1x3\nfill { cat }", "6107255869275532446", "1", "A", /2 cells to go/],
  ];
  for (const [spec, id, key, value, tally] of saves) {
    const game = await open(t, spec);
    const save = JSON.stringify({ version: 1, moves: [[[key, value]]] });
    await game.page.evaluate(([name, text]) => localStorage.setItem(name, text), [`wordcover:${id}`, save]);
    await game.page.reload();
    await game.press("Check");
    assert.match(await game.status(), tally);
  }
});

test("a user's text stays text", async (t) => {
  const text = `</script><b>R&amp;B</b> 'x' <!--`;
  const { page } = await open(t, `title "${text}"\ngrid 1x3\nfill { cat }\nclue 1 across "${text}"`);
  assert.equal(await page.title(), text);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), text);
  assert.equal(await page.locator(".clues span").textContent(), text);
  assert.doesNotMatch(readFileSync(join(folder, "a.html"), "utf8"), /<b>R/);
});
