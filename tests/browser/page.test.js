// What the page does besides taking right answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { DESKTOP, Game, middleOf, open, PHONE, visit } from "./game.js";
import { folder, generated, pageOf, urlOf, wordcover } from "./pages.js";

const PETS = "grid { c a t / d o g }\nplace all of { cat, dog } on lines right";
const CAT = [
  [0, 0],
  [0, 2],
];
const DOG = [
  [1, 0],
  [1, 2],
];
const FILL_IN = "grid { ... / .## / ... }\nplace all of { cat, cob, bed } on slots\nslot 1 across of { cat }";
const WHEEL = 'grid { .... / .### / .### }\nfill { lead, lad } where within "lead"';

test("a line snaps to a direction and a cell, and a stray tap spoils nothing", async (t) => {
  const game = await open(t, generated("word-search --size 18x18"), PHONE);
  const [first, second, third] = game.answer.words.map(({ cells }) => [cells[0], cells.at(-1)]);
  for (const [x, y] of [
    [11, 0],
    [-11, 0],
    [0, 11],
    [0, -11],
  ]) {
    const end = await game.pointOf(first[1]);
    await game.drag([first[0], { x: end.x + x, y: end.y + y }]);
    await game.says(/found\./);
    await game.press("Undo");
  }
  // One stray tap is in line with the word's start, and the other need not be.
  const inLine = [second[0][0], second[0][1] < 9 ? 17 : 0];
  for (const place of [inLine, ...second]) await game.tap(place);
  await game.says(/found\./);
  await game.tap([5, 5]);
  await game.drag(third);
  await game.says(new RegExp(`${game.answer.words[2].word} found`));
});

test("Undo drops the attempt first, names what it takes back, and has a redo", async (t) => {
  const game = await open(
    t,
    "grid { c a t / r # b }\nplace all of { cat, rat } on paths king\ncover { 1 2 2 / 1 # 0 }",
  );
  const uses = () => game.cell([0, 1]).getAttribute("aria-label");
  assert.match(await uses(), /^A, 2 uses left/);
  await game.drag([CAT[0], [0, 1], CAT[1]]);
  await game.drag([DOG[1], [0, 1], CAT[1]]);
  await game.says(/BAT is not one of the words/);
  await game.press("Undo");
  await game.says(/Taken back: BAT/);
  assert.match(await uses(), /^A, 1 use left/);
  await game.press("Undo");
  await game.says(/Taken back: CAT/);
  assert.match(await uses(), /^A, 2 uses left/);
  await game.page.reload();
  await game.press("Redo");
  await game.says(/Put back: CAT/);
  await game.press("Rules and options");
  await game.press("Restart");
  assert.match(await uses(), /^A, 2 uses left/);
  await game.press("Undo");
  assert.match(await uses(), /^A, 1 use left/);
});

test("two tabs keep each other's moves", async (t) => {
  const one = await open(t, PETS);
  const other = new Game(await one.page.context().newPage(), DESKTOP, one.answer);
  t.after(() => other.page.close());
  await other.page.goto(one.page.url());
  await one.drag(CAT);
  await other.page.locator(".done").waitFor();
  await other.drag(DOG);
  await other.says(/Solved/);
  await one.page.locator(".solved").waitFor();
});

test("progress that the first release saved still loads, and a later release's is left alone", async (t) => {
  const load = async (spec, id, save) => {
    const game = await open(t, spec);
    await game.page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`wordcover:${id}`, JSON.stringify(save)],
    );
    await game.page.reload();
    await game.press("Check");
    return game;
  };
  await (await load(PETS, "16557911877214581149", { version: 1, moves: [[["0,1,2", "found"]]] })).says(
    /^1 of 2/,
  );
  await (
    await load("grid 1x3\nfill { cat }", "6107255869275532446", { version: 1, moves: [[["1", "A"]]] })
  ).says(/2 cells to go/);
  const later = await load(PETS, "16557911877214581149", { version: 3 });
  await later.drag(CAT);
  await later.says(/CAT found.*not keeping/);
  assert.deepEqual(await later.page.evaluate(() => Object.values(localStorage)), ['{"version":3}']);
});

test("a wheel takes taps, counts bonus words and shuffles", async (t) => {
  const game = await open(t, WHEEL, { ...PHONE, reducedMotion: "no-preference" });
  const tapOut = async (word) => {
    for (const letter of word) await game.press(letter);
  };
  await tapOut("DEAL");
  await game.says(/DEAL is a bonus word/);
  await tapOut("DEALL");
  await game.says(/You have DEAL already/);
  assert.equal(await game.page.locator(".bonus b").textContent(), "1");
  await game.type("ll");
  await game.says(/cannot spell LL/);
  await game.press("Undo");
  await tapOut("LEAD");
  assert.equal((await game.letters()).join(""), "LEAD");
  const order = () => game.page.locator(".wheel button").allTextContents();
  const before = await order();
  await game.press("Shuffle");
  assert.notDeepEqual(await order(), before);
  await game.page.waitForFunction(() => document.getAnimations().length === 0);
  await game.drag([..."LAD"].map((letter) => game.button(letter)));
  await game.says(/Solved/);
});

test("a word that clashes is shown, and overwrites only when it is picked again", async (t) => {
  const game = await open(t, FILL_IN, PHONE);
  await game.press("BED");
  await game.tap([1, 0]);
  await game.press("COB");
  await game.says(/COB clashes with BED/);
  assert.deepEqual(await game.marked("clash"), [0]);
  assert.equal((await game.letters()).join(""), "BED");
  await game.press("COB");
  assert.equal((await game.letters()).join(""), "CEDOB");
  await game.press("Undo");
  await game.says(/Taken back: COB/);
});

test("keys go back to the grid after a click, and Undo takes the cursor back", async (t) => {
  const game = await open(t, FILL_IN);
  await game.type("cx");
  await game.press("Undo");
  await game.type("at");
  assert.equal((await game.letters()).join(""), "CAT");
  await game.tap([2, 1]);
  await game.press("BED");
  await game.keys("ArrowLeft", "Space");
  assert.deepEqual(await game.marked("in-entry"), [0, 3, 6]);
  await game.press("Hint");
  await game.keys("ArrowUp");
  await game.type("o");
  await game.says(/Solved/);
});

test("a quote drop offers a column's letters, ticks them off and names its author", async (t) => {
  const spec = 'note kind "quote-drop"\nnote source "A cat"\ngrid 2x2\nplace 1 of { me } along row 1';
  const columns = 'contains "mo" in column 1\ncontains "ew" in column 2';
  const game = await open(t, `${spec}\nplace 1 of { ow } along row 2\n${columns}`, PHONE);
  assert.equal(await game.page.locator(".legend").textContent(), "— A cat");
  await game.press("Letter keys");
  assert.equal(await game.page.locator(".keypad").textContent(), "MO");
  await game.tap(game.key("O"));
  assert.deepEqual(await game.page.locator(".linework .taken").allTextContents(), ["O"]);
  await game.tap(game.key("E"));
  await game.tap(game.key("O"));
  assert.deepEqual(await game.marked("clash"), [0, 2]);
});

test("a piece is tapped to its place, turned, and dragged off the board", async (t) => {
  const spec = "grid { c . / . . }\npiece A turning { t c }\npiece B { o / e }";
  const game = await open(t, spec, PHONE);
  const piece = (name) => game.page.locator(`[data-name="piece:${name}"]`);
  await game.tap(piece("B"));
  await game.tap([1, 1]);
  assert.deepEqual(await game.letters(), ["C", "O", "", "E"]);
  await game.drag([[0, 1], game.page.locator(".tray")]);
  assert.deepEqual(await game.letters(), ["C", "", "", ""]);
  await game.press("Undo");
  for (let taps = 0; taps < 4; ++taps) await game.tap(piece("A"));
  await game.tap([1, 0]);
  await game.says(/Solved/);
});

const JOINED = {
  "I and J in Dutch": ["language nl\ngrid 1x3\nfill { rijk }", "RIJK"],
  "Hindi, key by key": ["language hi\ngrid 1x3\nfill { किताब }", "किताब"],
  "a Hindi conjunct": ["language hi\ngrid 1x2\nfill { कक्षा }", "कक्षा"],
  "a rebus": ['grid { p (ant) s }\nfill { pants }\nclue 1 across "Gasps"', "PANTS"],
};
for (const [name, [spec, text]] of Object.entries(JOINED)) {
  test(`${name}: the characters join in their cell`, async (t) => {
    for (const device of [PHONE, DESKTOP]) {
      const game = await open(t, spec, device);
      if (game.byTouch && (await game.page.locator(".keypad").isHidden()))
        await game.tap(game.page.locator(".keyboard"));
      for (const character of text)
        await (game.byTouch ? game.tap(game.key(character.replace(/\p{M}/u, "◌$&"))) : game.type(character));
      await game.says(/Solved|Opgelost/);
      assert.deepEqual(await game.letters(), game.answer.grid[0]);
    }
  });
}

test("the keys and all the words are the language's", async (t) => {
  for (const [language, row] of Object.entries({ fr: "AZERTYUIOP", de: "QWERTZUIOP" })) {
    const game = await open(t, `language ${language}\ngrid { 1 2 3 4 }\nfill { baer }`, PHONE);
    assert.equal(await game.page.locator(".keypad > div").first().textContent(), row);
    assert.doesNotMatch(await game.page.locator(".player").textContent(), /Undo|Hint|Close|Pick/);
    await game.type(language === "de" ? "bär" : "baér");
    assert.equal((await game.letters()).join(""), "BAER");
  }
});

const TRACED = {
  hexagons: "hex\ngrid { x b x / e x x / x d # }\nplace all of { bed } on paths king",
  "a knight's path": "grid { f x x / x x i / g x x }\nplace all of { fig } on paths knight",
  links: "grid { a x p / x x x / e x x }\nlink r1c3 to { r1c1 r3c1 }\nplace all of { ape } on paths linked",
  "a seam": "wrap across\ngrid { w l x o / x x x x }\nplace all of { owl } on lines right",
  shapes: "grid { x p x / l u m }\nplace all of { plum } on shapes",
  "right to left": "language he\ngrid { ש ל ג / א א א }\nplace all of { שלג } on paths king",
};
for (const [name, spec] of Object.entries(TRACED)) {
  test(`${name}: tapped to the finish`, async (t) => {
    const game = await open(t, spec, PHONE);
    const { cells } = game.answer.words[0];
    const ends = [cells[0], cells.at(-1)];
    for (const place of spec.includes("lines") ? ends : name === "shapes" ? cells.toReversed() : cells) {
      assert.doesNotMatch(await game.status(), /Solved/);
      await game.tap(place);
    }
    await game.says(/Solved/);
  });
}

test("typing follows a track, and the slots of hexagons", async (t) => {
  const track = await open(
    t,
    'grid 2x2\nplace all of { ri, ng } along { r1c1 r2c1 r2c2 r1c2 }\ncontains "r" in r1c1',
  );
  await track.type("ri");
  await track.press("NG");
  await track.says(/Solved/);

  const hexagons = await open(t, "hex\ngrid { a . / . # }\nfill { at, an, tn }\nslot 1 across of { at }");
  await hexagons.type("at");
  await hexagons.keys("Space");
  assert.match(await hexagons.cell([0, 1]).locator("input").getAttribute("aria-label"), /2 Down left/);
  await hexagons.type("tn");
  await hexagons.says(/Solved/);
});

test("a crossword file shows all that it says, and no answer", async (t) => {
  const continued = [{ direction: "Down", number: 2 }];
  const file = {
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: 2, height: 2 },
    intro: "Mind the gap.",
    explanation: "It was short for something.",
    author: "A setter",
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
  for (const device of [DESKTOP, PHONE]) {
    const game = await open(t, JSON.stringify(file), device, "ipuz");
    const { page } = game;
    assert.deepEqual(await game.letters(), ["", "", "", ""]);
    assert.match(
      await page.locator(".player").innerText(),
      /Mind the gap.*1\/2 Across Any questions\? \(2,2\)/s,
    );
    assert.deepEqual(await page.locator(".clue").allTextContents(), ["1/2Any questions? (2,2)", "2See 1/2"]);
    assert.deepEqual(await page.locator(".player i").allTextContents(), ["Any", "Any"]);
    await game.press("Rules and options");
    assert.match(await page.getByRole("dialog").innerText(), /Mind the gap.*A setter/s);
    await game.press("Close");
    await game.type("q&&a");
    await game.says(/Solved.*It was short for something/s);
  }
});

/** A crossword of 15 by 15 with a clue for each row and column. */
function largeCrossword() {
  const lines = [...Array(15).keys()];
  const clue = (number, text) => ({
    number,
    clue: `${text}, which takes some more words to say than a line holds`,
  });
  return JSON.stringify({
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: 15, height: 15 },
    puzzle: lines.map((row) => lines.map((column) => (row === 0 ? column + 1 : column === 0 ? row + 15 : 0))),
    solution: lines.map((row) =>
      lines.map((column) => String.fromCharCode(65 + ((row * row + column) % 26))),
    ),
    clues: {
      Across: lines.map((row) => clue(row === 0 ? 1 : row + 15, `Row ${row + 1}`)),
      Down: lines.map((column) => clue(column + 1, `Column ${column + 1}`)),
    },
  });
}

test("the clue keeps its line on a phone, where a large grid zooms", async (t) => {
  const game = await open(t, largeCrossword(), PHONE, "ipuz");
  const showsClue = async (pattern) => {
    await game.seesAll(".current-clue");
    assert.match(await game.page.locator(".current-clue").innerText(), pattern);
  };
  await game.tap(game.key("Z"));
  for (const button of ["Check", "Undo", "Hint", "More"]) {
    await game.press(button);
    await showsClue(/^1 Across Row 1,/);
  }
  await game.page.reload();
  await showsClue(/^1 Across/);
  await game.press("Next word");
  await showsClue(/^16 Across Row 2,/);
  await game.press("Zoom");
  await game.press("Previous word");
  await game.press("Previous word");
  await showsClue(/^15 Down Column 15,/);
  await game.seesAll(".cursor");
  assert.ok((await game.page.locator(".cursor").boundingBox()).width >= 40);
});

test("a crossword's word bank is in view with its clue, and writes a word", async (t) => {
  const { file, answer } = pageOf('grid { c a t }\nfill { cat }\nclue 1 across "It purrs"');
  wordcover("render", file, "--word-bank", "-o", "bank.html");
  const game = await visit(t, urlOf("bank.html"), PHONE, answer);
  await game.seesAll(".board, .current-clue, .words button");
  await game.press("CAT");
  await game.says(/Solved/);
});

test("a desktop's lists of clues follow the cursor", async (t) => {
  const game = await open(t, largeCrossword(), DESKTOP, "ipuz");
  for (const place of [
    [14, 14],
    [0, 1],
  ]) {
    await game.tap(place);
    await game.seesAll('.clue[aria-current="true"], .clue.crossing');
  }
});

test("a hint is the library's, and marks the word that it speaks of", async (t) => {
  const game = await open(t, PETS, PHONE);
  const hint = JSON.parse(wordcover("hint", pageOf(PETS).file, "--format", "json").split("\n")[0]);
  await game.press("Hint");
  assert.equal(await game.status(), hint.nudge);
  assert.ok(hint.nudge.includes(await game.page.locator(".hinted").textContent()));
  await game.press("More");
  await game.press("More");
  await game.says(new RegExp(`row ${(await game.marked("hinted"))[0] / 3 + 1}, column 1`));
});

test("a page of several marks those that are solved, and goes on to the next", async (t) => {
  writeFileSync(join(folder, "several.puzzle"), "grid 1x3\nfill { cat, dog }");
  wordcover("render", pageOf(PETS).file, "several.puzzle", pageOf(FILL_IN).file, "-o", "book.html");
  const game = await visit(t, urlOf("book.html"), PHONE, pageOf(PETS).answer);
  const { page } = game;
  await game.drag(CAT);
  await game.drag(DOG);
  await game.press("Next puzzle");
  // With two solutions it is only drawn.
  await page.getByText("Show the answer").locator("visible=true").click();
  assert.equal(await page.locator(".drawing:visible").count(), 2);
  await page.getByRole("combobox").selectOption({ index: 2 });
  await game.button("COB").waitFor();
  await page.reload();
  assert.deepEqual(await page.locator("option").allTextContents(), ["✓ 1. Puzzle", "2. Puzzle", "3. Puzzle"]);
});

test("a dark screen gets light letters on dark cells", async (t) => {
  const { page } = await open(t, 'grid 1x3\nfill { cat }\ncontains "act" in row 1', {
    ...PHONE,
    colorScheme: "dark",
  });
  const lightness = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => Number(getComputedStyle(element)[name].match(/\d+/)[0]), property);
  assert.ok((await lightness("body", "backgroundColor")) < 60);
  assert.ok((await lightness(".linework text", "fill")) > 200);
});

test("a site mounts the player in a page that scrolls, but not under a drag", async (t) => {
  const source = fileURLToPath(new URL("../../page/player/", import.meta.url));
  const bundle = (file) => execFileSync("esbuild", [source + file, "--bundle", "--global-name=player"]);
  writeFileSync(
    join(folder, "site.html"),
    `<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
     <style>${bundle("player.css")}</style><div id="seat" style="height: 450px"></div><p style="height: 200vh">
     <script>${bundle("player.js")}</script>`,
  );
  const { file, answer } = pageOf("grid { g x / o x / d x }\nplace all of { dog } on lines up");
  const game = await visit(t, urlOf("site.html"), PHONE, answer);
  await game.page.evaluate(
    (html) => {
      [window.playable] = player.readPage(new DOMParser().parseFromString(html, "text/html"));
      window.changes = [];
      window.mounted = player.mount(seat, playable, { onChange: (solved) => changes.push(solved) });
    },
    readFileSync(join(folder, `${file}.html`), "utf8"),
  );
  await game.drag(answer.words[0].cells);
  assert.deepEqual(await game.page.evaluate(() => [...changes, player.isSolved(playable)]), [
    false,
    true,
    true,
  ]);
  // The same swipe does scroll once the player has gone.
  const [from, ...rest] = await Promise.all(answer.words[0].cells.map((place) => middleOf(game.cell(place))));
  await game.page.evaluate(() => mounted.destroy());
  await game.swipe(from, rest);
  await game.page.waitForFunction(() => scrollY > 0);
});

test("a user's text stays text", async (t) => {
  const text = `</script><b>R&amp;B</b> 'x' <!--`;
  const spec = `title "${text}"\ngrid 1x3\nfill { cat }\nclue 1 across "${text}"`;
  const { page } = await open(t, spec);
  assert.equal(await page.title(), text);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), text);
  assert.equal(await page.locator(".clue > span").textContent(), text);
  assert.doesNotMatch(readFileSync(join(folder, `${pageOf(spec).file}.html`), "utf8"), /<b>R/);
});

test("the catalogue has the sentences that the player asks for, and no others", () => {
  const read = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const script = execFileSync("esbuild", [read("page/player/main.js"), "--bundle"], { encoding: "utf8" });
  const keys = (text, pattern) => [...new Set(text.match(pattern))].sort();
  assert.deepEqual(
    keys(script, /(?<=")page\.[a-z-]+(?=")/g),
    keys(readFileSync(read("languages/en/sentences.properties"), "utf8"), /^page\.[a-z-]+/gm),
  );
});
