// Finds the typed words that a message of the library speaks of.
import { lineOf } from "../parts/editor.js";

/** @import { Mark } from "../parts/editor.js" */
/** @import { Remark } from "../types.js" */

/** A message names a word or a phrase in capitals or in quotes. */
const NAMED = /\p{Lu}[\p{Lu}\p{M}\p{N} '’-]*(?!\p{Ll})|(?<=")[^"]+(?=")/gu;
/** What may be a word of the list: a stretch between separators, without the blanks and bullets round it. */
const TYPED = /[\p{L}\p{N}](?:[^\n\t,;:]*[\p{L}\p{M}\p{N}])?/gu;

/**
 * Each word gets the clause that names it.
 * @param {string} list
 * @param {string} language
 * @param {Remark} remark
 * @returns {Mark[]}
 */
export function blame(list, language, { message, line }) {
  // The library drops case, accents and punctuation, and spells ä as ae in German, as a phone book does.
  const sameLetters = new Intl.Collator(`${language}-u-co-phonebk`, {
    sensitivity: "base",
    ignorePunctuation: true,
  });
  const typed = [...list.matchAll(TYPED)];
  return message.split(/; |(?<=placed): /).flatMap((note) => {
    const names = note.match(NAMED) ?? [];
    const found = typed.filter(([word]) => names.some((name) => sameLetters.compare(word, name) === 0));
    const marks = found.map(({ 0: word, index }) => ({ start: index, end: index + word.length, note }));
    const saidLine = line || Number(/\bline (\d+)/.exec(note)?.[1] ?? 0);
    return marks.length > 0 || !saidLine ? marks : [{ ...lineOf(list, saidLine), note }];
  });
}
