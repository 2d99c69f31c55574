// Reads a catalogue into the form that the player's formatter takes. docs/catalogues.md describes the file.
import { readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */

/**
 * @param {MessageFormatElement[]} parts
 * @param {string} counted the argument that # stands for
 * @returns {Message}
 */
function messageOf(parts, counted = "") {
  return parts.map((part) => {
    if (part.type === TYPE.literal) return part.value;
    if (part.type === TYPE.pound) return { name: counted };
    if (part.type === TYPE.argument) return { name: part.value };
    if (part.type !== TYPE.plural && part.type !== TYPE.select)
      throw new Error(`{${part.value}} has a format`);
    const plural = part.type === TYPE.plural;
    const cases = Object.entries(part.options).map(([choice, { value }]) => [
      choice,
      messageOf(value, plural ? part.value : counted),
    ]);
    return { name: part.value, plural, cases: Object.fromEntries(cases) };
  });
}

/**
 * @param {string} path
 * @returns {Record<string, Message>}
 */
export function readCatalogue(path) {
  const text = readFileSync(path, "utf8").replaceAll(/\\\n */g, "");
  const entries = [...text.matchAll(/^([\w.-]+) = (.*)$/gm)].map(([, key, message]) => {
    try {
      return [key, messageOf(parse(message, { ignoreTag: true }))];
    } catch (error) {
      throw new Error(`${path}: ${key}: ${error}`);
    }
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Message} message
 * @returns {string[]}
 */
function argumentsOf(message) {
  return message.flatMap((part) =>
    typeof part === "string" ? [] : [part.name, ...Object.values(part.cases ?? {}).flatMap(argumentsOf)],
  );
}

/**
 * Throws unless it has the English messages, and uses only their arguments.
 * @param {string} path
 * @param {Record<string, Message>} english
 */
export function readTranslation(path, english) {
  const messages = readCatalogue(path);
  for (const key of Object.keys({ ...english, ...messages })) {
    if (!messages[key] || !english[key]) throw new Error(`${path}: ${key} is in only one of it and English`);
    const stray = argumentsOf(messages[key]).find((name) => !argumentsOf(english[key]).includes(name));
    if (stray) throw new Error(`${path}: ${key} is given no {${stray}}`);
  }
  return messages;
}
