import assert from "node:assert/strict";
import { test } from "node:test";
import { firefoxPage } from "../browser/firefox.js";
import { DESKTOP, PHONE } from "../browser/game.js";
import { linkTo, openSite, serve } from "./visitor.js";

test("the first puzzle shows before the library is fetched, and one of the user's within 2 MB", async (t) => {
  const { page, preview, server } = await openSite(t, null);
  const transfer = () => server.sent.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  let release;
  const shown = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route("**/worker.js", (route) => shown.then(() => route.continue()));
  await page.goto(server.url);
  assert.match(await preview(), />ELEPHANT</);
  t.diagnostic(`the first puzzle took ${transfer()} bytes`);
  assert.ok(transfer() < 3e5);
  release();
  await page.getByRole("textbox", { name: "My words" }).fill("oak\nelm");
  assert.match(await preview(), />ELM</);
  t.diagnostic(`the user's first puzzle took ${transfer()} bytes`);
  assert.ok(transfer() < 2e6);
});

test("after one visit, all of it works without the server, in any of the languages", async (t) => {
  const { page, press, shows, preview, server } = await openSite(t, "", {
    ...DESKTOP,
    serviceWorkers: "allow",
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.stop();
  await page.reload();
  await page.getByLabel("Language of the site").selectOption("fr");
  await page.getByRole("textbox", { name: "Mes mots" }).fill("chêne\norme");
  assert.match(await preview(), /Mots mêlés/);
  await press("Jouer");
  await page.locator(".cell").first().waitFor();
  await page.goto(`${server.url}#solve`);
  await page.locator(".results .leaf").waitFor();
  await press("Résoudre");
  await shows("Voici une solution.");
});

test("every view fits a phone in every language", async (t) => {
  const { page, server } = await openSite(t, "", PHONE);
  for (const language of ["en", "de", "es", "fr", "nl"]) {
    for (const view of ["make", "today", "solve"]) {
      await page.goto(`${server.url}?lang=${language}#${view}`);
      await page.locator(`.${view}`).waitFor();
      assert.equal(await page.locator("html").getAttribute("lang"), language);
      const overhanging = await page
        .locator("html, .masthead, .push, .switch, .dock")
        .evaluateAll((all) =>
          all
            .filter((one) => one.scrollWidth > one.clientWidth + 1)
            .map((one) => one.textContent.slice(0, 40)),
        );
      assert.deepEqual(overhanging, [], `${language} ${view}`);
    }
  }
});

test("Today has a puzzle of each kind, which the date decides", async (t) => {
  const { page, game, press, shows, server } = await openSite(t, null, {
    ...DESKTOP,
    timezoneId: "Pacific/Auckland",
  });
  await page.clock.setFixedTime(new Date("2027-03-01T20:00Z"));
  await page.goto(`${server.url}#today`);
  await shows(/Tuesday,? March 2/);
  const days = await page.locator(".card").evaluateAll((cards) => cards.map((card) => card.hash));
  assert.equal(days.length, 12);
  const boards = new Map();
  const boardAt = async (fragment) => {
    await page.goto(`${server.url}#today`);
    await page.locator(".cards").waitFor();
    await page.goto(server.url + fragment);
    return page.locator(".player .layout").textContent();
  };
  for (const day of days) boards.set(day, await boardAt(day));
  assert.equal(new Set(boards.values()).size, 12);
  assert.equal(await boardAt("#today/2027-03-02/word-search"), boards.get("#today/2027-03-02/word-search"));
  assert.notEqual(
    await boardAt("#today/2027-03-03/word-search"),
    boards.get("#today/2027-03-02/word-search"),
  );

  await boardAt("#today/2027-03-02/overlap");
  for (let hints = 0; !/Solved/.test(await game.status()); hints++) {
    assert.ok(hints < 60);
    await page.locator(".controls .hint").click();
  }
  await press("Next puzzle");
  await page.waitForURL(/fill-in$/);
  await page.getByRole("link", { name: "Today" }).click();
  await shows("1 of 12 solved.");
  assert.match(await page.locator(".card.done").textContent(), /Overlap/);
});

test("Firefox makes a puzzle, and plays one from a link", async (t) => {
  const { url } = await serve(t);
  const page = await firefoxPage(t);
  page.setDefaultTimeout(90_000);
  await page.goto(`${url}?lang=en`);
  await (await page.waitForSelector("[name=list]")).type("walnut\nelm");
  await page.waitForSelector('.leaf[src*="WALNUT"]');
  await page.evaluate((fragment) => location.assign(fragment), linkTo("grid 1x3\nfill { cat }"));
  await page.waitForSelector(".cell");
  await page.keyboard.type("cat");
  assert.match(await page.$eval(".player [role=status]", (status) => status.textContent), /Solved/);
});
