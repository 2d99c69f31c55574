// Which keys a puzzle's keyboard has, and where a typist of its language looks for them.

const QWERTY = "QWERTYUIOP ASDFGHJKL ZXCVBNM";
const SWEDISH = "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM";
const NORWEGIAN = "QWERTYUIOPÅ ASDFGHJKLØÆ ZXCVBNM";
const QWERTZ = "QWERTZUIOP ASDFGHJKL YXCVBNM";

/** @type {Record<string, string | undefined>} */
const LAYOUTS = {
  ar: "ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد",
  cs: QWERTZ,
  da: "QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM",
  de: "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM",
  el: "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",
  es: "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM",
  fi: SWEDISH,
  fr: "AZERTYUIOP QSDFGHJKLM WXCVBN",
  he: "קראטופ שדגכעיחל זסבהנמצת",
  hr: QWERTZ,
  hu: QWERTZ,
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  ru: "ЙЦУКЕНГШЩЗХ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ",
  sk: QWERTZ,
  sl: QWERTZ,
  sv: SWEDISH,
  tr: "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ",
  uk: "ЙЦУКЕНГШЩЗХЇ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮ",
};

const KEYS_IN_ROW = 10;

/** @param {string[]} keys */
function inRows(keys) {
  const rows = Math.ceil(keys.length / KEYS_IN_ROW);
  const length = Math.ceil(keys.length / rows);
  return Array.from({ length: rows }, (_, row) => keys.slice(row * length, (row + 1) * length));
}

/**
 * The whole of the language's layout, since a missing key would tell what the answer lacks. A script without one
 * gets its letters in order, and a key of its own for each vowel sign.
 * @param {string[]} alphabet
 * @param {string} language
 */
export function keyRows(alphabet, language) {
  const keys = new Set(alphabet.flatMap((letter) => (/\p{M}/u.test(letter) ? [...letter] : [letter])));
  // An accented letter is left out where the puzzle counts it as the plain one.
  const isWanted = (/** @type {string} */ key) => keys.has(key) || !/[À-ſ]/.test(key);
  const layout = (LAYOUTS[language.split("-")[0]] ?? QWERTY)
    .split(" ")
    .map((row) => [...row].filter(isWanted));
  const others = [...keys].filter((key) => !layout.flat().includes(key)).sort();
  if (2 * others.length > keys.size) return inRows([...keys].sort());
  const last = layout[layout.length - 1];
  if (last.length + others.length >= KEYS_IN_ROW) return [...inRows(others), ...layout];
  last.push(...others);
  return layout;
}
