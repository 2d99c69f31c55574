// One puzzle of each way to play, in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firefoxPage } from "./firefox.js";
import { pageOf } from "./pages.js";

test("Firefox plays by mouse and by keys, and keeps the progress", async (t) => {
  const page = await firefoxPage(t);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 500, height: 600 });

  const drag = async (...selectors) => {
    for (const [step, selector] of selectors.entries()) {
      const { x, y, width, height } = await (await page.$(selector)).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      if (step === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  const status = () => page.$eval("[role=status]", (element) => element.textContent);
  const cell = (column) => `.cell:nth-child(${column})`;
  const wheel = (...places) => places.map((place) => `.wheel button:nth-child(${place})`);
  const plays = {
    "grid { c a t }\nplace all of { cat } on paths king": () => drag(cell(1), cell(2), cell(3)),
    "grid 1x3\nfill { cat }": () => page.keyboard.type("cat"),
    'grid 1x3\nfill { owl } where within "low"': () => drag(...wheel(2, 3, 1)),
    "grid 1x3\npiece A { c a t }\nfill { cat }": () => drag(".tray text", cell(1)),
    "tiles { c at }\nspell 1 of { cat }": () => page.keyboard.type("cat\n"),
  };
  for (const [spec, play] of Object.entries(plays)) {
    await page.goto(pageOf(spec).url);
    assert.doesNotMatch(await status(), /Solved/, spec);
    await play();
    await page.reload();
    assert.match(await status(), /Solved/, spec);
  }
  assert.deepEqual(errors, []);
});
