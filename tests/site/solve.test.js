import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite, svgOf } from "./visitor.js";

test("a spec has its mistake marked, and is solved, counted, checked and explained", async (t) => {
  const { page, press, shows } = await openSite(t, "#solve");
  const editor = page.getByRole("textbox");
  await page.locator(".results .leaf").waitFor();
  await page.getByLabel("Examples").selectOption("letter-sudoku");
  assert.match(await editor.inputValue(), /GARDEN/);
  await press("Check");
  await shows("There is exactly one solution.");

  // The library counts the emoji as one column, and the editor as two.
  await editor.fill('grid 1x3\nfill { cat, cot, dog } where not matches "🐈" and lenth 3\n');
  await shows("did you mean 'length'?", ".notes");
  assert.deepEqual(await page.locator("mark").allTextContents(), ["lenth"]);
  await press("Go to line 2");
  await page.keyboard.type("length");
  await press("Count");
  await shows("There are exactly 3 solutions.");
  assert.equal(await page.locator("mark").count(), 0);

  await press("Solve");
  await press("Look for more");
  await shows("Solution 3");
  const drawn = await Promise.all((await page.locator("figure img").all()).map(svgOf));
  const words = drawn.map((svg) => svg.match(/(?<=>)[A-Z](?=<)/g).join(""));
  assert.deepEqual(words.sort(), ["CAT", "COT", "DOG"]);
  await press("Explain");
  await shows("Only here:");

  const hopeless = "grid 1x3\nplace all of { cat } on lines right\nplace all of { dog } on lines right";
  await editor.fill(hopeless);
  await press("Explain");
  await shows("There is no solution.");
  assert.deepEqual(await page.locator(".editor-note").allTextContents(), [
    "CAT must be placed on lines",
    "DOG must be placed on lines",
  ]);

  await page.getByLabel("Examples").selectOption("rebus");
  await page.reload();
  await page.getByLabel("Examples").selectOption({ label: "My puzzle" });
  assert.equal(await editor.inputValue(), hopeless);

  const buffer = Buffer.from('title "Café"\r\ngrid 1x3\r\nfill { cat }\r\n', "latin1");
  await page.locator("[type=file]").setInputFiles({ name: "old.puzzle", mimeType: "text/plain", buffer });
  await page.locator('.results .leaf[src*="Caf%C3%A9"]').waitFor();
  await shows(/read as Windows-1252$/, ".notes");
});

test("a long count shows progress, leaves the page alive, and stops with a lower bound", async (t) => {
  const { page, press, shows } = await openSite(t, "#solve");
  await page.locator(".results .leaf").waitFor();
  await page.getByRole("textbox").fill("grid 5x5\nfill dictionary");
  await press("Count");
  await shows(/\d solutions so far/);
  await page.getByRole("link", { name: "Today" }).click();
  await page.getByRole("link", { name: "Solve" }).click();
  await press("Stop");
  await shows(/There are at least [\d,]+ solutions/);

  await page.getByRole("textbox").fill("grid 1x2\nfill { at, on }");
  await press("Count");
  await shows("There are exactly 2 solutions.");
});
