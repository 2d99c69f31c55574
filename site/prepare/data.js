// usage: node site/prepare/data.js PACKAGE SITE, from the project's root
// Writes the gallery, and a file for each language.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Jobs } from "../src/engine/jobs.js";
import { kindsAmong } from "../src/kinds.js";
import { orderFor, UNTOUCHED } from "../src/make/order.js";
import { readCatalogue, readTranslation } from "./catalogue.js";

/** @import { CluedWord, Diagnostic } from "wordcover" */
/** @import { LanguageFile } from "../src/types.js" */

/** The site calls these things what the puzzles call them. */
const FROM_THE_PUZZLES = ["print.title", "print.difficulty", "print.the-puzzle", "page.close"];

const [packageFolder, site] = process.argv.slice(2);
/** @type {typeof import("wordcover")} */
const { load } = await import(pathToFileURL(resolve(packageFolder, "index.js")).href);
/** @type {Diagnostic[]} */
const warnings = [];
const library = await load({ onWarning: (warning) => warnings.push(warning) });
const jobs = new Jobs(library, warnings, () => {});
const english = readCatalogue("site/languages/en.properties");

/**
 * @param {string} language
 * @returns {Promise<LanguageFile>}
 */
async function languageFile(language) {
  const shared = readCatalogue(`languages/${language}/sentences.properties`);
  const own = readTranslation(`site/languages/${language}.properties`, english);
  const clues = `site/languages/${language}-clues.txt`;
  const themes = (await library.themes(language)).map(({ name, title }) => ({ name, title }));
  const file = {
    language,
    messages: { ...own, ...Object.fromEntries(FROM_THE_PUZZLES.map((key) => [key, shared[key]])) },
    kinds: kindsAmong(library.kinds),
    shapes: [...library.shapes],
    themes: themes.sort((a, b) => a.title.localeCompare(b.title, language)),
    cluedWords: /** @type {Required<CluedWord>[]} */ (library.readWords(readFileSync(clues), clues)),
  };
  const order = orderFor(UNTOUCHED, file);
  const outcome = await jobs.run("make", order);
  const remark = outcome.fault ?? outcome.warnings[0];
  if (remark) throw new Error(`${clues}: the opening puzzle: ${remark.message}`);
  return { ...file, opening: { order, outcome } };
}

/**
 * @param {string} folder
 * @param {string} extension
 */
function namesIn(folder, extension) {
  const files = readdirSync(folder).filter((name) => name.endsWith(extension));
  return files.map((name) => basename(name, extension)).sort();
}

const gallery = namesIn("examples", ".puzzle").map((name) => [
  name,
  readFileSync(`examples/${name}.puzzle`, "utf8"),
]);
writeFileSync(`${site}/gallery.json`, JSON.stringify(Object.fromEntries(gallery)));
mkdirSync(`${site}/languages`);
for (const language of namesIn("site/languages", ".properties")) {
  writeFileSync(`${site}/languages/${language}.json`, JSON.stringify(await languageFile(language)));
}
