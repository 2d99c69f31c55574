import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../browser/game.js";
import { openSite, svgOf } from "./visitor.js";

const ACCENTED = "Käse;Aus Milch\r\nBrötchen;Klein, rund\r\nSoße;Zum Braten\r\n";

function upload(page, name, buffer) {
  return page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
}

test("a teacher makes, prints, downloads and shares a word search, and a pupil finishes it", async (t) => {
  const { page, press, preview, download, server } = await openSite(t);
  await page.getByRole("textbox", { name: "My words" }).fill("oak\nsea lion\nmaple");
  await page.getByLabel("Title").fill("Year 4");
  await page.getByLabel("Size").selectOption("8");
  await page.getByLabel("Level").selectOption("easy");
  const sheet = await preview();
  for (const text of ["Year 4", "OAK", "MAPLE", "Easy", "Name"]) assert.ok(sheet.includes(`>${text}<`), text);

  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await press("Print");
  await page.locator(".printed").waitFor();
  const [puzzle, key] = await Promise.all((await page.locator("#printout img").all()).map(svgOf));
  assert.equal(puzzle, sheet);
  assert.match(key, />Answer</);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
  }

  const spec = await download(".puzzle");
  assert.equal(spec.name, "year-4.puzzle");
  const rows = /grid \{\n([^}]*)\n\}/.exec(spec.text)[1].split("\n");
  const grid = rows.map((row) => row.trim().split(" "));
  assert.equal(grid.flat().length, 64);
  assert.match((await download(".html")).text, /<title>Year 4<\/title>/);
  assert.equal(JSON.parse((await download(".ipuz")).text).title, "Year 4");

  await press("Share");
  const link = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  assert.equal(link.origin + link.pathname, server.url);
  assert.deepEqual(
    server.sent.filter(({ method, address, bytes }) => method !== "GET" || address.includes("?") || !bytes),
    [],
  );

  const pupil = await openSite(t, link.hash, PHONE);
  pupil.game.answer = { grid };
  await pupil.page.getByRole("heading", { name: "Year 4" }).waitFor();
  await pupil.game.seesAll(".cell");
  const places = grid.flatMap((row, r) => row.map((_, c) => [r, c]));
  for (const word of ["OAK", "SEALION", "MAPLE"]) {
    const lines = places.flatMap(([r, c]) => [
      [...word].map((_, i) => [r, c + i]),
      [...word].map((_, i) => [r + i, c]),
    ]);
    await pupil.game.drag(lines.find((cells) => cells.map(([r, c]) => grid[r]?.[c]).join("") === word));
  }
  await pupil.game.says(/Solved/);
  await pupil.page.reload();
  await pupil.shows("Solved");
  const transfer = pupil.server.sent.slice(
    0,
    pupil.server.sent.findLastIndex(({ name }) => name === "index.html"),
  );
  const bytes = transfer.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`a shared puzzle took ${bytes} bytes`);
  assert.ok(bytes < 2e6);
});

test("a list that cannot work has its reason beside the word, and survives a reload", async (t) => {
  const { page, game, shows, choose, preview } = await openSite(t, "", PHONE);
  const list = page.getByRole("textbox", { name: "My words" });
  await list.fill("owl\nGroßer Bär\nfox");
  await page.getByLabel("Language", { exact: true }).selectOption("de");
  await page.getByLabel("Size").selectOption("6");
  for (const _ of ["typed", "reloaded"]) {
    await shows("too long for 6x6", ".notes");
    assert.deepEqual(await page.locator("mark").allTextContents(), ["Großer Bär"]);
    assert.match(await page.locator(".editor-note").textContent(), /^GROSSERBAER .* too long/);
    const [word, note] = await Promise.all(
      ["mark", ".editor-note"].map((one) => page.locator(one).boundingBox()),
    );
    assert.ok(Math.abs(word.y - note.y) < 8 && note.x > word.x);
    assert.ok(await game.button("Print").isDisabled());
    await page.reload();
  }
  assert.equal(await list.inputValue(), "owl\nGroßer Bär\nfox");

  await choose("Codeword");
  await shows("takes hundreds of words", ".notes");
  await choose("Word search");
  assert.match(await preview(), /Wortsuchrätsel/);
  assert.equal(await page.locator("mark").count(), 0);
});

test("words and clues come from a file as people save it, and text stays text", async (t) => {
  const { page, shows, choose, preview } = await openSite(t);
  const list = page.getByRole("textbox", { name: "My words" });
  await choose("Crossword");
  await preview();
  for (const buffer of [Buffer.from(ACCENTED, "latin1"), Buffer.from(`\ufeff${ACCENTED}`, "utf16le")]) {
    await list.fill("");
    await upload(page, "food.csv", buffer);
    await page.waitForFunction(() => document.querySelector("[name=list]").value);
    assert.equal(await list.inputValue(), "Käse: Aus Milch\nBrötchen: Klein, rund\nSoße: Zum Braten");
  }
  await upload(page, "empty.txt", Buffer.from("\r\n"));
  await shows("empty.txt has no words");
  assert.match(await list.inputValue(), /^Käse/);

  await list.fill("horse: <img src=x> neighs\nsheep: It bleats\nsea lion");
  assert.match(await preview(), /&lt;img src=x&gt; neighs/);
  assert.deepEqual(await page.locator("mark").allTextContents(), ["sea lion"]);

  await choose("Word search");
  await list.fill("happy,glad\nsad,blue");
  await shows("unclear whether more words or a clue follow", ".notes");
  assert.deepEqual(await page.locator("mark").allTextContents(), ["happy,glad"]);
  await choose("A theme");
  await page.getByLabel("Theme", { exact: true }).selectOption("fruit");
  assert.match(await preview(), /Fruit Bowl/);
});
