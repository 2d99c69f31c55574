// From what a player types to the puzzle's letters. A letter may be several characters: IJ, कि, or a rebus.

export class Alphabet {
  #letters;
  #language;
  #spellings;
  #collator;

  /**
   * @param {string[]} letters none if any letter will do
   * @param {PuzzleData} puzzle
   */
  constructor(letters, { language, spellings }) {
    this.#spellings = spellings;
    this.#letters = letters;
    this.#language = language;
    this.#collator = new Intl.Collator(language, { sensitivity: "base" });
  }

  /**
   * The text's characters in capitals, one key's worth each: ß gives two, as do कि and the German Ä.
   * @param {string} text
   */
  characters(text) {
    return [...text.normalize()].flatMap((character) => {
      const capital = this.begins(character)
        ? character
        : character.toLocaleUpperCase(this.#language).normalize();
      return [...(this.begins(capital) ? capital : (this.#spellings[capital] ?? capital))];
    });
  }

  /** @param {string} text */
  begins(text) {
    return this.#letters.some((letter) => letter.startsWith(text));
  }

  /**
   * The character, or the same without its accent if the puzzle has only that. Undefined if it has neither.
   * @param {string} character
   */
  letterFor(character) {
    if (this.begins(character)) return character;
    if (this.#letters.length === 0) return /^[\p{L}\p{N}]/u.test(character) ? character : undefined;
    const bare = character.normalize("NFD").replace(/\p{M}/gu, "");
    if (bare && this.begins(bare)) return bare;
    return this.#letters.find((letter) => this.#collator.compare(letter, character) === 0);
  }

  /**
   * What a cell holds if the character joins what was just typed there; undefined if it goes in the next cell.
   * Only the answers can tell a rebus, or an I and a J that stand apart.
   * @param {string} typed
   * @param {string} character
   * @param {string} answer
   * @param {string} nextAnswer
   */
  joined(typed, character, answer, nextAnswer) {
    if (/^\p{M}/u.test(character)) {
      const marked = (typed + character).normalize();
      return marked.length === 1 ? (this.letterFor(marked) ?? marked) : marked;
    }
    const letter = this.letterFor(character) ?? character;
    if (answer.startsWith(typed + letter)) return typed + letter;
    if (answer === typed && nextAnswer.startsWith(letter)) return undefined;
    return this.begins(typed + letter) ? typed + letter : undefined;
  }
}

/**
 * Whether the key writes something.
 * @param {KeyboardEvent} event
 */
export function isCharacter({ key }) {
  return key !== " " && !/^[A-Z][A-Za-z0-9]+$/.test(key);
}
