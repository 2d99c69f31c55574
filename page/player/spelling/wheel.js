// Play by swiping through the letters of a wheel. A word of the answer finds its own place in the grid.
import { add, addButton, addGroup, addShape, animate, centreOf, flyFrom, shuffleChildren } from "../dom.js";
import { revealing } from "../hints.js";
import { indexOfTarget, watchPointer } from "../pointer.js";
import { listed } from "../sentences.js";
import { Grid } from "../typing/grid.js";
import { Attempt, tilesFor } from "./attempt.js";

const MOST_LETTERS = 12;
/** Of the ring that the letters stand on, in hundredths of the wheel's width. */
const RADIUS = 35.5;
/** A swipe takes a letter this near its centre, in the letter's widths. */
const REACH = 0.5;
const BONUS = "bonus:";

/**
 * Otherwise the puzzle is typed in.
 * @param {BoardData} board
 * @param {TypingData} typing
 * @param {WheelData} wheel
 */
export function canBeSwiped(board, typing, { letters }) {
  const grid = new Grid(board, typing, new Map());
  /** @param {Entry} entry */
  const isOnWheel = ({ cells, clue }) =>
    !clue && tilesFor(cells.map((index) => grid.answer(index)).join(""), letters, [...letters.keys()]);
  return (
    letters.length <= MOST_LETTERS &&
    grid.entries.every(isOnWheel) &&
    grid.remaining().every((index) => grid.entriesAt(index).length > 0)
  );
}

/** @implements {Mode} */
export class Wheel {
  #table;
  #board;
  #grid;
  #bonus;
  #attempt;
  #ring;
  #keys;
  #thread;
  #buttons;

  /**
   * @param {Table} table
   * @param {BoardData} boardData
   * @param {TypingData} typing
   * @param {WheelData} wheel
   */
  constructor(table, boardData, typing, { letters, bonus }) {
    const { t, keys, root, puzzle } = table;
    this.#table = table;
    this.#board = table.addBoard(boardData);
    this.#board.frame.classList.add("swiped");
    this.#grid = new Grid(boardData, typing, table.progress.state);
    this.#bonus = bonus;
    this.howTo = t("page.how-to-wheel");
    this.howToByKeys = t("page.keys-word");
    const attempt = new Attempt(table, letters, {
      free: () => [...letters.keys()],
      changed: () => this.#drawAttempt(),
      submit: () => this.#submit(),
    });
    this.#attempt = attempt;

    root.classList.add("keyed", "wheeled");
    const pad = add(keys, "div", "wheel-pad");
    const wheel = addGroup(pad, t("page.wheel"), "wheel");
    wheel.lang = puzzle.language;
    wheel.style.setProperty("--letters", String(letters.length));
    const picture = addShape(wheel, "svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
    this.#thread = addShape(picture, "polyline", {});
    this.#ring = add(wheel, "div");
    this.#keys = letters.map((letter) => addButton(this.#ring, letter, undefined));
    this.#layOut();
    this.#buttons = {
      shuffle: addButton(pad, "", () => this.#shuffle(), "shuffle", t("page.shuffle")),
      bonus: addButton(pad, "", () => this.#listBonusWords()),
      erase: addButton(pad, "", () => attempt.erase(), "erase", t("page.erase")),
      enter: addButton(pad, "", () => this.#submit(), "enter", t("page.enter")),
    };
    this.#buttons.bonus.className = "bonus";
    this.#buttons.bonus.hidden = bonus.length === 0;
    watchPointer(
      wheel,
      (event) => this.#press(event),
      (event) => this.#tap(attempt.picks, indexOfTarget(this.#keys, event)),
    );
  }

  /**
   * In hundredths of the wheel's width.
   * @param {Element} key
   */
  #placeOf(key) {
    const angle = (2 * Math.PI * [...this.#ring.children].indexOf(key)) / this.#keys.length;
    return [50 + RADIUS * Math.sin(angle), 50 - RADIUS * Math.cos(angle)];
  }

  #layOut() {
    for (const key of this.#keys) [key.style.left, key.style.top] = this.#placeOf(key).map((at) => `${at}%`);
  }

  #shuffle() {
    shuffleChildren(this.#ring, () => this.#layOut());
    this.#drawAttempt();
  }

  /**
   * @param {PointerEvent} event
   * @param {number} reach
   */
  #keyNear({ clientX, clientY }, reach) {
    const distances = this.#keys.map(centreOf).map(({ x, y }) => Math.hypot(x - clientX, y - clientY));
    const least = Math.min(...distances);
    return least < reach * this.#keys[0].offsetWidth ? distances.indexOf(least) : -1;
  }

  /**
   * @param {PointerEvent} event
   * @returns {import("../pointer.js").Gesture | undefined}
   */
  #press(event) {
    const attempt = this.#attempt;
    const start = this.#keyNear(event, 1.5 * REACH);
    if (start < 0) return undefined;
    const before = attempt.picks;
    // A swipe is a word of its own, whatever was tapped before it.
    let swiped = [start];
    let hasLeft = false;
    if (!before.includes(start)) attempt.change([...before, start]);
    return {
      move: (moved) => {
        const key = this.#keyNear(moved, REACH);
        if (key === swiped.at(-2)) swiped = swiped.slice(0, -1);
        else if (key >= 0 && !swiped.includes(key)) swiped = [...swiped, key];
        hasLeft ||= swiped.length > 1;
        if (hasLeft && swiped !== attempt.picks) attempt.change(swiped);
        this.#drawAttempt(moved);
      },
      end: () => (hasLeft ? this.#submit() : this.#tap(before, start)),
      cancel: () => attempt.change([]),
    };
  }

  /**
   * A word is taken as soon as it is whole, unless the player may be on the way to a longer one.
   * @param {number[]} before
   * @param {number} key
   */
  #tap(before, key) {
    const attempt = this.#attempt;
    if (key < 0) return;
    if (key === before.at(-1)) {
      this.#submit();
      return;
    }
    attempt.change(before.includes(key) ? before.slice(0, before.indexOf(key) + 1) : [...before, key]);
    const { text } = attempt;
    const answers = this.#remaining().map((entry) => this.#answerOf(entry));
    const wanted = answers.includes(text) ? answers : [...answers, ...this.#bonusWords(false)];
    const reached = wanted.filter((word) => word.startsWith(text));
    if (reached.length > 0 && reached.every((word) => word === text)) this.#submit();
  }

  /** @param {Entry} entry */
  #answerOf({ cells }) {
    return cells.map((index) => this.#grid.answer(index)).join("");
  }

  #remaining() {
    return this.#grid.entries.filter((entry) => !this.isSettled(entry));
  }

  /** @param {boolean} found */
  #bonusWords(found) {
    return this.#bonus.filter((word) => this.#table.progress.state.has(BONUS + word) === found);
  }

  #submit() {
    const table = this.#table;
    const { t } = table;
    const attempt = this.#attempt;
    const { text: word, picks } = attempt;
    const entry = this.#remaining().find((other) => this.#answerOf(other) === word);
    const isAnswer = this.#grid.entries.some((other) => this.#answerOf(other) === word);
    if (picks.length > 1 && !isAnswer && !this.#bonus.includes(word)) {
      attempt.refuse("page.not-a-word");
      return;
    }
    attempt.set([]);
    if (entry) {
      this.#lay(entry, picks);
    } else if (picks.length < 2) {
      table.say();
    } else if (isAnswer || this.#bonusWords(true).includes(word)) {
      table.say(t("page.found-already", { word }));
    } else {
      table.commit([[BONUS + word, "found"]], t("page.bonus-found", { word }), "good");
      animate(this.#buttons.bonus, [{ scale: 1 }, { scale: 1.3 }, { scale: 1 }], 400);
    }
  }

  /**
   * @param {Entry} entry
   * @param {number[]} picks
   */
  #lay(entry, picks) {
    const grid = this.#grid;
    const isLeft = (/** @type {number} */ index) => !grid.isRight(index) && !entry.cells.includes(index);
    const left = this.#remaining().filter(({ cells }) => cells.some(isLeft)).length;
    const said = this.#table.t("page.found", { word: this.#answerOf(entry), left });
    this.#table.commit(grid.moveThatSettles(entry.cells), said, "good");
    for (const [i, index] of entry.cells.entries()) {
      const key = this.#keys[picks[i] ?? picks[0]];
      flyFrom(this.#board.write(index, "letter", grid.answer(index)), centreOf(key), 45 * i);
    }
  }

  #listBonusWords() {
    const { t } = this.#table;
    const words = listed(t, this.#bonusWords(true));
    this.#table.say(words ? t("page.bonus-list", { words }) : t("page.bonus-none"), "hint");
  }

  /** @param {PointerEvent} [pointer] where the thread's loose end is */
  #drawAttempt(pointer) {
    const { picks } = this.#attempt;
    const points = picks.map((key) => this.#placeOf(this.#keys[key]));
    if (pointer) {
      const { left, top, width } = this.#ring.getBoundingClientRect();
      points.push([pointer.clientX - left, pointer.clientY - top].map((pixels) => (100 * pixels) / width));
    }
    this.#thread.setAttribute("points", points.join(" "));
    for (const [i, key] of this.#keys.entries()) key.setAttribute("aria-pressed", String(picks.includes(i)));
    this.#buttons.erase.disabled = picks.length === 0;
    this.#buttons.enter.disabled = picks.length < 2;
  }

  draw() {
    const { t } = this.#table;
    const grid = this.#grid;
    const board = this.#board;
    for (const index of grid.open) {
      // The first release let wrong letters be typed in.
      const letter = grid.isRight(index) ? grid.letter(index) : "";
      board.write(index, "letter", letter);
      board.cells[index].setAttribute("aria-label", listed(t, [letter, t("page.cell", board.place(index))]));
    }
    const found = grid.entries.filter((entry) => this.isSettled(entry));
    board.mark(
      "found",
      found.flatMap(({ cells }) => cells),
    );
    const { bonus } = this.#buttons;
    bonus.replaceChildren();
    add(bonus, "b", "", String(this.#bonusWords(true).length));
    add(bonus, "span", "", t("page.bonus"));
    this.#drawAttempt();
  }

  get attempt() {
    return this.#attempt.text || this.#attempt.refused;
  }

  dropAttempt() {
    this.#attempt.set([]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const next = this.#board.towards(event.key);
    if (next !== undefined) {
      this.#board.moveCursor(next);
      this.#board.focus();
    } else if (event.key === " ") this.#shuffle();
    else return this.#attempt.key(event);
    return true;
  }

  check() {
    const count = this.#grid.entries.length;
    this.#table.say(this.#table.t("page.tally", { found: count - this.#remaining().length, count }), "good");
  }

  /** @param {Move} move */
  nameOf(move) {
    const [[key, value]] = move;
    return value && (key.startsWith(BONUS) ? key.slice(BONUS.length) : this.#grid.nameOf(move));
  }

  /** @param {{ cells: number[] }} hint */
  isSettled({ cells }) {
    return cells.every((index) => this.#grid.isRight(index));
  }

  /** @param {HintData} hint */
  moveThatSettles({ cells }) {
    return this.#grid.moveThatSettles(cells);
  }

  giveaway() {
    const [index] = this.#grid.remaining();
    return revealing(this.#table, this.#board.place(index), [index]);
  }
}
