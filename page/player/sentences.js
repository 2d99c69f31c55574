// Everything that a player reads comes from the catalogue, which the library has parsed already.

/**
 * @param {Playable["sentences"]} sentences
 * @returns {Translate}
 */
export function translator({ language, messages }) {
  const plurals = new Intl.PluralRules(language);
  /** @type {(message: Message, values: Values) => string} */
  const format = (message, values) =>
    message
      .map((part) => {
        if (typeof part === "string") return part;
        const value = values[part.name];
        if (!part.cases) return String(value);
        const choices = part.plural ? [`=${value}`, plurals.select(Number(value))] : [String(value)];
        const { cases } = part;
        return format(cases[choices.find((choice) => Object.hasOwn(cases, choice)) ?? "other"], values);
      })
      .join("");
  return (key, values = {}) => format(messages[key], values);
}

/**
 * What is said of one thing, for a screen reader.
 * @param {Translate} t
 * @param {(string | false | undefined)[]} parts
 */
export function listed(t, parts) {
  return parts.reduce(
    /** @param {string} items */ (items, item) =>
      item && items ? t("list.comma", { items, item }) : item || items,
    "",
  );
}
