// Play by joining tiles into words.
import { add, addButton, addGroup, centreOf, flyFrom, setScript, shuffleChildren } from "../dom.js";
import { follow, indexOfTarget, watchPointer } from "../pointer.js";
import { Boxes, nthColour } from "../word_lists.js";
import { Attempt } from "./attempt.js";

/**
 * Under which the progress has the tiles of a word that is found.
 * @param {number} word
 */
export function wordKey(word) {
  return `word:${word}`;
}

/** @implements {Mode} */
export class Tiles {
  /** The rack's copies of the picked tiles. @type {HTMLElement[]} */
  #racked = [];
  #table;
  #data;
  #attempt;
  #order;
  #boxes;
  #rack;
  #tiles;
  #buttons;

  /**
   * @param {Table} table
   * @param {SpellingData} data
   */
  constructor(table, data) {
    const { t, stage, line, panel, puzzle } = table;
    this.#table = table;
    this.#data = data;
    this.howTo = t("page.how-to-tiles");
    this.howToByKeys = t("page.keys-word");
    const attempt = new Attempt(table, data.tiles, {
      free: () => this.#free(),
      changed: () => this.#drawAttempt(),
      submit: () => this.#submit(),
    });
    this.#attempt = attempt;

    table.root.classList.add("tiled");
    const lengthOf = (/** @type {number} */ word) => data.words[word].letters.length;
    this.#order = [...data.words.keys()].sort((a, b) => lengthOf(b) - lengthOf(a));
    const words = this.#order.map((word) => data.words[word].letters);
    this.#boxes = new Boxes(table, stage, t("page.hidden-words"), words);
    const erase = addButton(line, "", () => attempt.erase(), "erase", t("page.erase"));
    this.#rack = add(line, "div", "rack");
    this.#buttons = { erase, enter: addButton(line, "", () => this.#submit(), "enter", t("page.enter")) };
    const heap = addGroup(panel, t("page.tiles"), "heap");
    addButton(table.tools, "", () => shuffleChildren(heap), "shuffle", t("page.shuffle"));
    this.#tiles = data.tiles.map((text) => {
      const tile = addButton(heap, text, undefined);
      tile.className = "tile";
      return tile;
    });
    const finders = /** @type {const} */ ([
      [heap, (/** @type {Event} */ event) => indexOfTarget(this.#tiles, event)],
      [this.#rack, (/** @type {Event} */ event) => attempt.picks[indexOfTarget(this.#racked, event)] ?? -1],
    ]);
    for (const [element, tileOf] of finders) {
      setScript(element, puzzle);
      watchPointer(
        element,
        (event) => this.#press(tileOf(event)),
        (event) => this.#tap(tileOf(event)),
      );
    }
  }

  /** @param {number} word */
  #text(word) {
    return this.#data.words[word]?.letters.join("") ?? "";
  }

  #remaining() {
    return this.#order.filter((word) => !this.#table.progress.state.has(wordKey(word)));
  }

  #free() {
    const { state } = this.#table.progress;
    const used = this.#order.flatMap((word) => state.get(wordKey(word))?.split(",") ?? []).map(Number);
    return [...this.#data.tiles.keys()].filter((tile) => !used.includes(tile));
  }

  /**
   * @param {number} tile
   * @returns {import("../pointer.js").Gesture | undefined}
   */
  #press(tile) {
    if (!this.#free().includes(tile)) return undefined;
    /** @type {HTMLElement | undefined} */
    let floating;
    return {
      move: (event) => {
        floating ??= add(this.#table.root, "div", "tile floating", this.#data.tiles[tile]);
        follow(floating, event, [floating.offsetWidth / 2, floating.offsetHeight / 2]);
      },
      end: (event, moved) => {
        floating?.remove();
        const isOnItself = this.#tiles[tile].contains(
          document.elementFromPoint(event.clientX, event.clientY),
        );
        if (moved && !(isOnItself && !this.#attempt.picks.includes(tile))) this.#drop(tile, event);
        else this.#tap(tile);
      },
      cancel: () => floating?.remove(),
    };
  }

  /**
   * Among the other tiles, a tile leaves the word; anywhere else it joins it, at that point of the rack.
   * @param {number} tile
   * @param {PointerEvent} event
   */
  #drop(tile, { clientX, clientY }) {
    const { panel, puzzle } = this.#table;
    const { picks } = this.#attempt;
    const others = picks.filter((other) => other !== tile);
    const target = document.elementFromPoint(clientX, clientY);
    const isBefore = (/** @type {number} */ other) =>
      centreOf(this.#racked[picks.indexOf(other)]).x < clientX !== puzzle.mirrored;
    const place = this.#table.line.contains(target) ? others.filter(isBefore).length : others.length;
    if (!panel.contains(target)) others.splice(place, 0, tile);
    this.#pick(others);
  }

  /** @param {number} tile */
  #tap(tile) {
    if (!this.#free().includes(tile)) return;
    const { picks } = this.#attempt;
    this.#pick(picks.includes(tile) ? picks.filter((other) => other !== tile) : [...picks, tile]);
  }

  /**
   * A word is taken as soon as it is whole, unless the player may be on the way to a longer one.
   * @param {number[]} picks
   */
  #pick(picks) {
    this.#attempt.change(picks);
    const { text } = this.#attempt;
    const reached = this.#remaining().filter((word) => this.#text(word).startsWith(text));
    if (this.#spelled() !== undefined && reached.every((word) => this.#text(word) === text)) this.#submit();
  }

  /** The word that the attempt is. Keys name no tiles, so there any will do. */
  #spelled() {
    const { text, typed, picks } = this.#attempt;
    const { words, tiles } = this.#data;
    const picked = picks.map((tile) => tiles[tile]).sort();
    const hasTiles = (/** @type {number} */ word) => [...words[word].tiles].sort().join() === picked.join();
    return this.#remaining().find((word) => this.#text(word) === text && (typed || hasTiles(word)));
  }

  #submit() {
    const table = this.#table;
    const attempt = this.#attempt;
    const word = this.#spelled();
    if (attempt.text === "") return;
    if (word === undefined) {
      const isAnswer = this.#remaining().some((other) => this.#text(other) === attempt.text);
      attempt.refuse(isAnswer ? "page.other-tiles" : "page.not-a-word");
      return;
    }
    const move = this.#moveFor(word, attempt.picks);
    const from = centreOf(this.#rack);
    attempt.set([]);
    table.commit(
      move,
      table.t("page.found", { word: this.#text(word), left: this.#remaining().length - 1 }),
      "good",
    );
    for (const [i, box] of this.#showBoxes(word).entries()) flyFrom(box, from, 30 * i);
  }

  /**
   * @param {number} word
   * @param {number[]} preferred among tiles that look alike
   * @returns {Move}
   */
  #moveFor(word, preferred) {
    const free = new Set([...preferred, ...this.#free()]);
    const used = this.#data.words[word].tiles.map((text) => {
      const tile = [...free].find((other) => this.#data.tiles[other] === text) ?? -1;
      free.delete(tile);
      return tile;
    });
    return [[wordKey(word), used.join()]];
  }

  /** @param {number} word */
  #showBoxes(word) {
    const row = this.#order.indexOf(word);
    return this.#boxes.show(row, !this.#remaining().includes(word), nthColour(row));
  }

  #drawAttempt() {
    const { picks } = this.#attempt;
    this.#rack.replaceChildren();
    this.#rack.style.setProperty("--letters", String(picks.length + this.#attempt.text.length));
    this.#racked = picks.map((tile) => add(this.#rack, "span", "tile", this.#data.tiles[tile]));
    for (const [i, tile] of this.#tiles.entries())
      tile.setAttribute("aria-pressed", String(picks.includes(i)));
    this.#buttons.erase.disabled = picks.length === 0;
    this.#buttons.enter.disabled = picks.length === 0;
  }

  draw() {
    const free = this.#free();
    for (const word of this.#order) this.#showBoxes(word);
    for (const [i, tile] of this.#tiles.entries()) {
      tile.disabled = !free.includes(i);
      tile.dataset.name = tile.disabled ? "used" : `tile:${this.#data.tiles[i]}`;
    }
    // Another tab may have used them.
    if (this.#attempt.picks.every((tile) => free.includes(tile))) this.#drawAttempt();
    else this.dropAttempt();
  }

  get attempt() {
    return this.#attempt.text || this.#attempt.refused;
  }

  dropAttempt() {
    this.#attempt.set([]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#attempt.key(event);
  }

  check() {
    const table = this.#table;
    const word = this.#attempt.text;
    const remaining = this.#remaining();
    const count = this.#order.length;
    if (!word) table.say(table.t("page.tally", { found: count - remaining.length, count }), "good");
    else if (remaining.some((other) => this.#text(other).startsWith(word)))
      table.say(table.t("page.starts-word", { word }), "good");
    else table.say(table.t("page.starts-no-word", { word }), "bad");
  }

  /** @param {Move} move */
  nameOf([[key, value]]) {
    return value && this.#text(Number(key.split(":")[1]));
  }

  /** @param {HintData} hint */
  #wordOf(hint) {
    return this.#remaining().find((word) => this.#text(word) === hint.word);
  }

  /** @param {HintData} hint */
  isSettled(hint) {
    return this.#wordOf(hint) === undefined;
  }

  /** @param {HintData} hint */
  moveThatSettles(hint) {
    const word = this.#wordOf(hint);
    return word === undefined ? [] : this.#moveFor(word, []);
  }

  /** @returns {HintData} */
  giveaway() {
    const word = this.#text(this.#remaining()[0]);
    return { cells: [], word, steps: [[this.#table.t("page.revealed-word", { word }), [], `word:${word}`]] };
  }
}
