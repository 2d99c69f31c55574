// The example game in Chromium: as plain files, from Vite's server, and as Vite builds it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { load } from "wordcover";

const LOCAL = { host: "127.0.0.1", port: 0 };
const QUIET = { configFile: false, logLevel: "warn" };
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());
const level = await (await load()).generate({ kind: "wheel", seed: 7 });

async function open(t, server, path) {
  const page = await browser.newPage();
  const errors = [];
  const requests = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  t.after(async () => {
    await page.close();
    await server.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`http://127.0.0.1:${server.httpServer.address().port}/${path}`);
  return { page, requests };
}

/** The example makes its level in a worker, and plays it in the page. */
async function playExample(t, server) {
  const { page, requests } = await open(t, server, "?seed=7");
  for (const { word } of level.answer.words) {
    await page.getByLabel("Word").fill(word);
    await page.getByLabel("Word").press("Enter");
  }
  await page.getByText("Solved!").waitFor();
  assert.deepEqual(
    requests.filter((url) => /\/(de|es|fr|nl)[^/]*\.wclangz/.test(url)),
    [],
  );
}

test("the package works as plain files, with no bundler", async (t) => {
  writeFileSync("plain.html", "<!doctype html><title>Plain</title>");
  const server = await preview({ ...QUIET, logLevel: "error", build: { outDir: "." }, preview: LOCAL });
  const { page } = await open(t, server, "plain.html");
  const lines = readFileSync(process.env.PINNED, "utf8").split("\n").slice(1, 5);
  const remade = await page.evaluate(async (pinned) => {
    const wordcover = await (await import("./node_modules/wordcover/index.js")).load();
    const { remake } = await import("./daily.js");
    return Promise.all(pinned.map((line) => remake(wordcover, line)));
  }, lines);
  assert.deepEqual(remade, lines);
});

test("the example works from Vite's server", async (t) => {
  const server = await createServer({ ...QUIET, root: "example", server: LOCAL });
  await playExample(t, await server.listen());
});

test("the example works as Vite builds it", async (t) => {
  await build({ ...QUIET, root: "example" });
  await playExample(t, await preview({ ...QUIET, root: "example", preview: LOCAL }));
});
