// The site's own language, and the files that go with each one.
import { translator } from "../../page/player/sentences.js";
import { keep, recall } from "./storage.js";

/** @import { LanguageFile } from "./types.js" */

/** Each in its own words. */
export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français", nl: "Nederlands" };

/** @type {Map<string, LanguageFile>} */
const files = new Map();

/** @param {string} language */
export async function languageFile(language) {
  const file = files.get(language) ?? (await (await fetch(`languages/${language}.json`)).json());
  files.set(language, file);
  return /** @type {LanguageFile} */ (file);
}

function preferredLanguage() {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const tags = [asked, recall("language", { tag: "" }).tag, ...navigator.languages];
  return tags.map((tag) => tag.split("-")[0]).find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

/**
 * The address names it too, for a browser that keeps nothing.
 * @param {string} tag
 */
export function changeLanguage(tag) {
  keep("language", { tag });
  location.search = `lang=${tag}`;
}

export const siteFile = await languageFile(preferredLanguage());
export const t = translator(siteFile);

/** @param {string} kind */
export function nameOfKind(kind) {
  return t("print.title", { kind: kind.replaceAll("-", "_"), name: kind });
}

/** @param {string} level */
export function nameOfLevel(level) {
  return t("print.difficulty", { level, name: level });
}
