// Makes pages with the program. Their answers come from the solver, not from the page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

export const folder = mkdtempSync(join(tmpdir(), "wordcover-"));
after(() => rmSync(folder, { recursive: true }));

const made = new Map();
const specs = new Map();

export function wordcover(...parts) {
  return execFileSync(process.env.WORDCOVER, parts, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

export function urlOf(file) {
  return pathToFileURL(join(folder, file)).href;
}

/** `order` is a kind and its flags, in which `_` is a space. */
export function generated(order) {
  if (!specs.has(order))
    specs.set(
      order,
      wordcover("generate", ...order.split(" ").map((part) => part.replaceAll("_", " ")), "--seed", "1"),
    );
  return specs.get(order);
}

export function pageOf(spec, extension = "puzzle") {
  if (!made.has(spec)) {
    const file = `${made.size}.${extension}`;
    writeFileSync(join(folder, file), spec);
    wordcover("render", file, "-o", `${file}.html`);
    const answer = JSON.parse(wordcover("solve", file, "--format", "json"));
    made.set(spec, { file, url: urlOf(`${file}.html`), answer });
  }
  return made.get(spec);
}
