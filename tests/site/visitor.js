// Serves the built site from a folder of a plain server, which does not compress, and visits it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { DESKTOP, visit } from "../browser/game.js";

const FOLDER = "/school/year%204/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function serve(t) {
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body =
      pathname.startsWith(FOLDER) && (await readFile(join(process.env.SITE, name)).catch(() => null));
    sent.push({ method: request.method, address: request.url, name, bytes: body?.length });
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, sent, stop };
}

/** Written apart from the site's own code, so that it holds the format still. */
export function linkTo(spec) {
  return `#play/1/${deflateSync(spec).toString("base64url")}`;
}

/**
 * With an address of null, nothing is opened yet. `game` plays the puzzle, once there is one. A request to any
 * other host fails the test.
 */
export async function openSite(t, address = "", device = DESKTOP) {
  const server = await serve(t);
  const settings = { offline: false, serviceWorkers: "block", locale: "en-GB", ...device };
  const game = await visit(t, "about:blank", settings);
  const { page } = game;
  const strays = [];
  page.context().on("request", (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(server.url)) strays.push(request.url());
  });
  t.after(() => assert.deepEqual(strays, []));
  page.setDefaultTimeout(90_000);
  if (address !== null) await page.goto(server.url + address);

  const press = (name) => game.button(name).click();
  return {
    server,
    game,
    page,
    press,
    /** Waits for the text. */
    shows: (text, within = "main") => page.locator(within).getByText(text).first().waitFor(),
    choose: (name) => page.getByRole("radio", { name, exact: true }).check(),
    /** The SVG in the preview, once it is that of the form. */
    async preview() {
      return svgOf(page.locator('.preview[aria-busy="false"] .leaf:visible'));
    },
    async download(format) {
      await press("Download");
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText(format, { exact: true }).click(),
      ]);
      await page.keyboard.press("Escape");
      return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
    },
  };
}

export async function svgOf(image) {
  return decodeURIComponent((await image.getAttribute("src")).split(",")[1]);
}
