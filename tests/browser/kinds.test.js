// Plays every kind to its finish, with a wrong move on the way: by touch on a small phone, and by keys alone.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, open, PHONE, SIDEWAYS } from "./game.js";
import { folder, generated } from "./pages.js";

// A way to play has a wrong move, which must be noticed; and the right moves, one for each part of the answer.

const paths = {
  toFind: ".boxes:not([hidden]), .words li",
  parts: ({ answer }) => answer.words.map(({ cells }) => cells),
  touch: (game, cells) => game.drag(cells),
  async keys(game, cells) {
    for (const place of cells) {
      await game.walkTo(place);
      await game.keys("Space");
    }
    await game.keys("Enter");
  },
  wrong(game) {
    const longest = this.parts(game).sort((a, b) => b.length - a.length)[0];
    return longest.slice(1);
  },
  complaint: /is not one of the words/,
};

const lines = {
  ...paths,
  async keys(game, cells) {
    for (const place of [cells[0], cells.at(-1)]) {
      await game.walkTo(place);
      await game.keys("Space");
    }
  },
};

/** Takes the cursor to the word's first cell, and turns it along the word. */
async function aim(game, cells) {
  const isAimed = async () => {
    const [cursor, entry] = await Promise.all([game.marked("cursor"), game.marked("in-entry")]);
    return cursor[0] === game.index(cells[0]) && cells.every((place) => entry.includes(game.index(place)));
  };
  if (!game.byTouch) await game.walkTo(cells[0]);
  for (let turns = 0; !(await isAimed()); ++turns) {
    assert.ok(turns < 4);
    await (game.byTouch ? game.tap(cells[0]) : game.keys("Space"));
  }
}

const listed = {
  toFind: ".words .fitting",
  parts: ({ answer }) => answer.words,
  async touch(game, { word, cells }) {
    if (await game.page.locator(`[data-name="word:${word}"] .done`).count()) return;
    await aim(game, cells);
    await game.tap(game.page.locator(`[data-name="word:${word}"]`));
  },
  async keys(game, { word, cells }) {
    await aim(game, cells);
    await game.type(word);
  },
  async wrong(game) {
    const givens = await game.marked("given");
    const { words } = game.answer;
    const fits = (slot, { word }) =>
      word !== slot.word &&
      word.length === slot.word.length &&
      slot.cells.every((place) => !givens.includes(game.index(place)));
    const slot = words.find((one) => words.some((other) => fits(one, other)));
    return { cells: slot.cells, word: words.find((other) => fits(slot, other)).word };
  },
  complaint: /wrong/,
  needsCheck: true,
};

const lettered = {
  toFind: ".keypad button",
  parts: ({ answer }) => answer.words,
  async touch(game, { word, cells }) {
    for (const [i, letter] of [...word].entries()) {
      const index = game.index(cells[i]);
      if ((await game.letters())[index] === letter) continue;
      if ((await game.marked("cursor"))[0] !== index) await game.tap(cells[i]);
      await game.tap(game.key(letter));
    }
  },
  keys: listed.keys,
  /** One letter, which the keys offer in that cell. */
  async wrong(game) {
    const givens = await game.marked("given");
    for (const { cells } of game.answer.words.filter((word) => !givens.includes(game.index(word.cells[0])))) {
      await aim(game, cells);
      const keys = await game.page.locator(".keypad button").allTextContents();
      const word = keys.find((key) => key && key !== game.letterAt(cells[0]));
      if (word) return { word, cells };
    }
    assert.fail("no cell can be got wrong");
  },
  complaint: /wrong/,
  needsCheck: true,
};

/** The buttons that spell the texts, each used once. */
async function buttonsFor(game, selector, texts) {
  const buttons = game.page.locator(selector);
  const free = await buttons.evaluateAll((all) => all.map((one) => !one.disabled && one.textContent));
  return texts.map((text) => {
    const index = free.indexOf(text);
    free[index] = false;
    return buttons.nth(index);
  });
}

async function enter(game, texts) {
  await game.type(texts.join(""));
  await game.keys("Enter");
}

const wheel = {
  toFind: ".wheel button",
  parts: ({ answer }) => answer.words.map(({ word }) => [...word]),
  touch: async (game, letters) => game.drag(await buttonsFor(game, ".wheel button", letters)),
  keys: enter,
  wrong: (game) => [...game.answer.words[0].word.slice(0, 2)],
  complaint: /is not one of the words/,
};

const tiles = {
  toFind: ".tile",
  parts: ({ answer }) => answer.words.map((word) => word.tiles),
  async touch(game, texts) {
    const [first, ...rest] = await buttonsFor(game, ".heap button", texts);
    await game.drag([first, game.page.locator(".rack")]);
    for (const tile of rest) await game.tap(tile);
    if (await game.button("Try the word").isEnabled()) await game.press("Try the word");
  },
  keys: enter,
  wrong: (game) => game.answer.words[0].tiles.toReversed(),
  complaint: /is not one of the words/,
};

const pieces = {
  toFind: ".tray button",
  parts: ({ answer }) => answer.pieces,
  touch: (game, { name, cells }) =>
    game.drag([game.page.locator(`[data-name="piece:${name}"] text`).first(), cells[0]]),
  async keys(game, { name, cells }) {
    for (let tries = 0; !(await game.status()).startsWith(`Piece ${name}:`); ++tries) {
      assert.ok(tries < 30);
      await game.keys("Enter");
    }
    await game.walkTo(cells[0]);
    await game.keys("Space");
  },
  /** A piece one cell from its place. */
  async wrong(game) {
    const givens = await game.marked("given");
    const isFree = ([row, column]) =>
      (game.answer.grid[row]?.[column] ?? "#") !== "#" && !givens.includes(game.index([row, column]));
    return game.answer.pieces
      .flatMap(({ name, cells }) =>
        [1, -1].map((down) => ({ name, cells: cells.map(([row, column]) => [row + down, column]) })),
      )
      .find(({ cells }) => cells.every(isFree));
  },
  complaint: /in the wrong place/,
  needsCheck: true,
};

writeFileSync(
  join(folder, "clues.csv"),
  "word,clue\nplanet,It orbits a star\ncomet,It has a tail\nmoon,It orbits us\norbit,A path round\nstar,The sun is one\n",
);

const KINDS = {
  overlap: paths,
  "overlap --board hex": paths,
  tiling: paths,
  "tiling --board hex": paths,
  "word-search": lines,
  "word-search --board hex --size 8x8": lines,
  "word-search --shape heart --size 11x11 --message Bravo": lines,
  "fill-in": listed,
  crisscross: listed,
  codeword: lettered,
  "crossword --words clues.csv": { ...lettered, toFind: ".current-clue" },
  cages: lettered,
  "quote-drop --text Many_hands_make_light_work": lettered,
  wheel,
  anagram: tiles,
  jigsaw: pieces,
};

for (const [order, way] of Object.entries(KINDS)) {
  for (const [how, device] of Object.entries({ touch: PHONE, keys: DESKTOP })) {
    test(`${order}: by ${how}`, async (t) => {
      const game = await open(t, generated(order), device);
      const press = (name) => (game.byTouch ? game.press(name) : game.button(name).press("Enter"));
      if (game.byTouch) {
        await game.page.setViewportSize(SIDEWAYS.viewport);
        await game.page.reload();
        await game.seesAll(`.stage > *, ${way.toFind}`);
        await game.page.setViewportSize(PHONE.viewport);
        await game.page.reload();
      }
      await game.seesAll(`.stage > *, ${way.toFind}`);
      assert.equal(/Enter|Space/.test(await game.status()), !game.byTouch);

      const start = await game.letters();
      await way[how](game, await way.wrong(game));
      if (way.needsCheck) await press("Check");
      await game.says(way.complaint);
      while (await game.button("Undo").isEnabled())
        await (game.byTouch ? press("Undo") : game.keys("Control+z"));
      assert.deepEqual(await game.letters(), start);

      const [first, ...rest] = way.parts(game);
      await way[how](game, first);
      assert.doesNotMatch(await game.status(), /Solved/);
      await game.page.reload();
      for (const part of rest) if (!/Solved/.test(await game.status())) await way[how](game, part);
      await game.says(/Solved/);
      if (order.includes("--message")) await game.says(/Hidden message: BRAVO/);
    });
  }
}

for (const order of [
  "overlap",
  "word-search",
  "codeword",
  "cages",
  "quote-drop",
  "wheel",
  "anagram",
  "jigsaw",
]) {
  test(`${order}: each hint marks something, and they lead to the finish`, async (t) => {
    const { page } = await open(t, generated(order), PHONE);
    const steps = await page.evaluate(() => {
      const said = [];
      while (!document.querySelector(".solved") && said.length < 400) {
        document.querySelector("button.hint").click();
        const { textContent: text, scrollHeight, clientHeight } = document.querySelector("[role=status]");
        said.push({
          text,
          marks: document.querySelectorAll(".hinted").length,
          fits: scrollHeight <= clientHeight + 1,
        });
      }
      return said;
    });
    assert.match(steps.pop().text, /Solved/);
    const isVague = ({ text }) => /tiles that are left|No short deduction|rules force/.test(text);
    assert.deepEqual(
      steps.filter((step) => !step.fits || (step.marks === 0 && !isVague(step))),
      [],
    );
  });
}
