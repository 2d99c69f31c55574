// Play by laying pieces on the board: by dragging one, or by picking it and then its place.
import { cellNear, distance } from "../board_view.js";
import { add, addButton, addGroup } from "../dom.js";
import { revealing } from "../hints.js";
import { follow, indexOfTarget, watchPointer } from "../pointer.js";
import { listed } from "../sentences.js";
import { addWordLists } from "../word_lists.js";
import { Arrangement } from "./arrangement.js";
import { addBody, addPicture, boundsOf } from "./pictures.js";

/** @typedef {import("./arrangement.js").Placement} Placement */
/** @typedef {{ piece: number, square: number }} Grip A piece, and the square that it is held by. */

/** A dropped piece slides this far to a place where it fits, in cells. */
const SLIDE = 0.95;

/** @implements {Mode} */
export class Placing {
  /** @type {Grip | undefined} */
  #held;
  /** Where the piece in hand would land. @type {Placement | undefined} */
  #shadow;
  /** The piece that follows the pointer. @type {number | undefined} */
  #dragged;
  /** Those that Check found wrong, until the next move. @type {number[]} */
  #wrong = [];
  #table;
  #board;
  #boardData;
  #data;
  #arrangement;
  #layer;
  #poses;
  #slots;

  /**
   * @param {Table} table
   * @param {BoardData} boardData
   * @param {PlacingData} data
   */
  constructor(table, boardData, data) {
    const { t } = table;
    const board = table.addBoard(boardData);
    this.#table = table;
    this.#board = board;
    this.#boardData = boardData;
    this.#data = data;
    this.#arrangement = new Arrangement(boardData, data, table.progress.state);
    this.#layer = board.addLayer("pieces");
    this.#poses = data.pieces.map(() => 0);
    const turns = data.pieces.some(({ poses }) => poses.length > 1);
    this.howTo = t("page.how-to-pieces") + (turns ? ` ${t("page.piece-turns")}` : "");
    this.howToByKeys = t("page.keys-pieces") + (turns ? ` ${t("page.keys-turn")}` : "");
    board.frame.classList.add("laid");
    table.leastFit = 0.5;

    const tray = addGroup(table.panel, t("page.pieces"), "tray");
    this.#slots = data.pieces.map((_, piece) => this.#addSlot(tray, piece));
    // Pieces of one height make tidy rows.
    const heightOf = (/** @type {HTMLElement} */ slot) => Number.parseFloat(slot.style.height);
    tray.append(...[...this.#slots].sort((a, b) => heightOf(a) - heightOf(b)));
    for (const { word, item } of addWordLists(table)) item.textContent = word.text;
    watchPointer(
      tray,
      (event) => this.#pressTray(event),
      (event) => {
        const piece = indexOfTarget(this.#slots, event);
        if (piece >= 0) this.#tapTray({ piece, square: 0 });
        board.focus();
      },
    );
    watchPointer(
      board.grid,
      (event) => this.#pressBoard(event),
      (event) => this.#tapBoard(indexOfTarget(board.cells, event)),
    );
  }

  /**
   * It has room for every pose, so that the tray stays still.
   * @param {HTMLElement} tray
   * @param {number} piece
   */
  #addSlot(tray, piece) {
    const { poses } = this.#data.pieces[piece];
    const slot = addButton(tray, "", undefined);
    const bounds = poses.map((pose) => boundsOf(this.#boardData.outline, pose));
    slot.style.width = `${Math.max(...bounds.map(({ width }) => width))}em`;
    slot.style.height = `${Math.max(...bounds.map(({ height }) => height))}em`;
    slot.setAttribute("aria-label", listed(this.#table.t, [this.#nameOf(piece), poses[0].letters.join(" ")]));
    return slot;
  }

  /** @param {number} piece */
  #nameOf(piece, sentence = "page.piece") {
    return this.#table.t(sentence, { piece: this.#data.pieces[piece].name });
  }

  /** @param {number} piece */
  #poseOf(piece) {
    return this.#data.pieces[piece].poses[this.#poses[piece]];
  }

  /** @param {number} cell */
  #placementAt(cell) {
    return this.#arrangement.placements().find(({ cells }) => cells.includes(cell));
  }

  /**
   * @param {PointerEvent} event
   * @returns {import("../pointer.js").Gesture | undefined}
   */
  #pressTray(event) {
    const piece = indexOfTarget(this.#slots, event);
    const picture = this.#slots[piece]?.querySelector("svg");
    if (!picture || this.#slots[piece].disabled) return undefined;
    const pose = this.#poseOf(piece);
    const bounds = boundsOf(this.#boardData.outline, pose);
    const { left, top, width } = picture.getBoundingClientRect();
    const scale = bounds.width / width;
    /** @type {Point} */
    const point = [bounds.left + (event.clientX - left) * scale, bounds.top + (event.clientY - top) * scale];
    const distances = pose.at.map((centre) => distance(centre, point));
    const grip = { piece, square: distances.indexOf(Math.min(...distances)) };
    return this.#drag(grip, [0, 0], () => this.#tapTray(grip));
  }

  /**
   * @param {PointerEvent} event
   * @returns {import("../pointer.js").Gesture | undefined}
   */
  #pressBoard(event) {
    const cell = this.#board.near(event);
    if (cell === undefined || this.#table.solved) return undefined;
    const tap = () => this.#tapBoard(cell);
    const placement = this.#placementAt(cell);
    if (!placement) return { move: () => {}, end: tap, cancel: () => {} };
    const [x, y] = this.#board.pointOf(event);
    const [centreX, centreY] = this.#boardData.cells[cell].at;
    return this.#drag(
      { piece: placement.piece, square: placement.cells.indexOf(cell) },
      [x - centreX, y - centreY],
      tap,
    );
  }

  /**
   * @param {Grip} grip
   * @param {Point} offset of the pointer from the middle of the gripped square
   * @param {() => void} tap
   * @returns {import("../pointer.js").Gesture}
   */
  #drag(grip, offset, tap) {
    const board = this.#board;
    const { outline } = this.#boardData;
    const pose = this.#poseOf(grip.piece);
    const { left, top } = boundsOf(outline, pose);
    const [x, y] = pose.at[grip.square];
    /** @type {HTMLElement | undefined} */
    let floating;
    /** @type {(event: PointerEvent) => Point} */
    const pointOf = (event) =>
      /** @type {Point} */ (board.pointOf(event).map((at, axis) => at - offset[axis]));
    const stop = () => {
      floating?.remove();
      this.#dragged = undefined;
      this.dropAttempt();
    };
    return {
      move: (event) => {
        if (!floating) {
          floating = add(this.#table.root, "div", "floating piece");
          floating.style.fontSize = `${board.cellWidth}px`;
          addPicture(floating, outline, pose, grip.piece);
          this.#dragged = grip.piece;
          this.#held = undefined;
        }
        follow(floating, event, [
          (x + offset[0] - left) * board.cellWidth,
          (y + offset[1] - top) * board.cellWidth,
        ]);
        this.#shadow = this.#landing(grip, pointOf(event));
        this.#drawPieces();
      },
      end: (event, moved) => {
        if (!moved) return tap();
        const point = pointOf(event);
        const placement = this.#landing(grip, point);
        stop();
        if (placement || cellNear(this.#boardData.cells, point, 0.75) !== undefined)
          this.#put(grip.piece, placement);
        else this.#commit(this.#arrangement.moveThatLifts(grip.piece));
      },
      cancel: stop,
    };
  }

  /**
   * @param {Grip} grip
   * @param {Point} point where the middle of its square is
   */
  #landing({ piece, square }, point) {
    const { cells } = this.#boardData;
    return [...cells.keys()]
      .filter((cell) => distance(cells[cell].at, point) < SLIDE)
      .sort((a, b) => distance(cells[a].at, point) - distance(cells[b].at, point))
      .map((cell) => this.#arrangement.lay(piece, this.#poses[piece], square, cell))
      .find(Boolean);
  }

  /**
   * The held square goes on the cell; or another, if only so the piece finds free room.
   * @param {Grip} grip
   * @param {number} cell
   */
  #covering({ piece, square }, cell) {
    const { at } = this.#poseOf(piece);
    const ways = [...at.keys()]
      .sort((a, b) => distance(at[a], at[square]) - distance(at[b], at[square]))
      .flatMap((other) => this.#arrangement.lay(piece, this.#poses[piece], other, cell) ?? []);
    return ways.find((way) => this.#arrangement.obstacles(way).length === 0) ?? ways.at(0);
  }

  /** @param {Grip} grip */
  #tapTray(grip) {
    if (this.#held?.piece !== grip.piece) this.#hold(grip);
    else if (this.#data.pieces[grip.piece].poses.length > 1) this.#turn();
    else this.#hold(undefined);
  }

  /** @param {number} cell */
  #tapBoard(cell) {
    if (cell < 0 || this.#boardData.cells[cell].gap) return;
    const placement = this.#placementAt(cell);
    this.#board.moveCursor(cell);
    if (this.#held) {
      this.#put(this.#held.piece, this.#covering(this.#held, cell));
    } else if (placement && !this.#table.solved) {
      this.#commit(this.#arrangement.moveThatLifts(placement.piece));
      this.#hold({ piece: placement.piece, square: placement.cells.indexOf(cell) });
    }
  }

  /** @param {Grip | undefined} grip */
  #hold(grip) {
    this.#held = grip;
    this.#shadow = undefined;
    this.#drawPieces();
    this.#table.say(grip && this.#nameOf(grip.piece, "page.piece-held"));
  }

  #turn() {
    if (!this.#held) return;
    const { piece } = this.#held;
    this.#poses[piece] = (this.#poses[piece] + 1) % this.#data.pieces[piece].poses.length;
    this.#drawSlot(piece);
    this.#hold({ piece, square: 0 });
  }

  /** @param {1 | -1} way */
  #holdNext(way) {
    const free = [...this.#table.panel.querySelectorAll("button")]
      .filter((slot) => !slot.disabled)
      .map((slot) => this.#slots.indexOf(slot));
    const now = this.#held ? free.indexOf(this.#held.piece) : Math.min(0, -way);
    const piece = free.at((now + way) % free.length);
    if (piece !== undefined) this.#hold({ piece, square: 0 });
  }

  /**
   * @param {number} piece
   * @param {Placement | undefined} placement
   */
  #put(piece, placement) {
    const table = this.#table;
    if (!placement) {
      table.say(this.#nameOf(piece, "page.piece-no-room"), "bad");
      return;
    }
    this.#commit(this.#arrangement.moveThatLays(placement), this.#nameOf(piece, "page.piece-placed"));
    if (this.#arrangement.placements().length >= this.#data.answer.length)
      table.say(table.t("page.full"), "bad");
  }

  /**
   * @param {Move} move
   * @param {string} [text]
   */
  #commit(move, text) {
    this.#held = undefined;
    this.#shadow = undefined;
    this.#table.commit(move, text);
  }

  /** @param {KeyboardEvent} event */
  key({ key, shiftKey }) {
    const board = this.#board;
    const next = board.towards(key);
    if (next !== undefined) board.moveCursor(next);
    else if (key === " ") this.#tapBoard(board.cursor);
    else if (key === "Enter") this.#holdNext(shiftKey ? -1 : 1);
    else if (key.toLowerCase() === "r") this.#turn();
    else if (key === "Escape") this.#hold(undefined);
    else return false;
    this.#shadow = this.#held && this.#covering(this.#held, board.cursor);
    this.#drawPieces();
    board.focus();
    return true;
  }

  /** @param {number} piece */
  #drawSlot(piece) {
    const slot = this.#slots[piece];
    slot.replaceChildren();
    addPicture(slot, this.#boardData.outline, this.#poseOf(piece), piece);
    add(slot, "span", "", this.#data.pieces[piece].name);
  }

  #drawPieces() {
    const { t, progress } = this.#table;
    const board = this.#board;
    const { cells, outline } = this.#boardData;
    const shadow = this.#shadow;
    const lying = this.#arrangement.placements().filter(({ piece }) => piece !== this.#dragged);
    const shown = shadow ? [...lying, shadow] : lying;
    this.#layer.replaceChildren();
    for (const placement of shown) {
      const centres = placement.cells.map((cell) => cells[cell].at);
      const { classList } = addBody(this.#layer, outline, centres, placement.piece);
      classList.toggle("shadow", placement === shadow);
      classList.toggle("wrong", this.#wrong.includes(placement.piece));
    }
    for (const [index, { gap, given }] of cells.entries()) {
      if (gap) continue;
      const top = shown.findLast((placement) => placement.cells.includes(index));
      const letter =
        top?.letters[top.cells.indexOf(index)] || given || (progress.state.get(String(index)) ?? "");
      board.write(index, "letter", letter);
      board.cells[index].classList.toggle("faint", top ? top === shadow : !given);
      const parts = [letter, top && this.#nameOf(top.piece), t("page.cell", board.place(index))];
      board.cells[index].setAttribute("aria-label", listed(t, parts));
    }
    for (const [piece, slot] of this.#slots.entries())
      slot.setAttribute("aria-pressed", String(piece === (this.#dragged ?? this.#held?.piece)));
  }

  draw() {
    const placements = this.#arrangement.placements();
    for (const [piece, slot] of this.#slots.entries()) {
      const placement = placements.find((other) => other.piece === piece);
      if (placement) this.#poses[piece] = placement.pose;
      slot.disabled = placement !== undefined;
      slot.dataset.name = placement ? "laid" : `piece:${this.#data.pieces[piece].name}`;
      this.#drawSlot(piece);
    }
    this.#wrong = [];
    this.#drawPieces();
  }

  /** A piece in hand is no attempt: it may have been lifted by mistake, and Undo then puts it back. */
  attempt = "";

  dropAttempt() {
    this.#held = undefined;
    this.#shadow = undefined;
    this.#drawPieces();
  }

  check() {
    const table = this.#table;
    this.#wrong = this.#arrangement.mistakes().map(({ piece }) => piece);
    this.#drawPieces();
    if (this.#wrong.length > 0) table.say(table.t("page.pieces-wrong", { count: this.#wrong.length }), "bad");
    else table.say(table.t("page.pieces-right", { count: this.#arrangement.missing().length }), "good");
  }

  hasMistakes() {
    return this.#arrangement.mistakes().length > 0;
  }

  /** @param {Move} move */
  nameOf(move) {
    const piece = this.#arrangement.pieceOf(move);
    return piece ? this.#table.t("page.piece", { piece: piece.name }) : "";
  }

  /**
   * A hint may give a word or a letter instead of a piece, which is then pencilled in.
   * @param {HintData} hint
   */
  isSettled({ cells, piece }) {
    const isPencilled = (/** @type {number} */ cell) =>
      this.#boardData.cells[cell].given || this.#table.progress.state.has(String(cell));
    const covered = new Set(this.#arrangement.placements().flatMap((placement) => placement.cells));
    return cells.every((cell) => covered.has(cell) || (piece === undefined && isPencilled(cell)));
  }

  /**
   * @param {HintData} hint
   * @returns {Move}
   */
  moveThatSettles({ cells, piece }) {
    if (piece === undefined)
      return cells.map((cell) => [String(cell), this.#boardData.cells[cell].answer ?? ""]);
    const wanted = this.#arrangement.missing().find((other) => other.cells.includes(cells[0]));
    const placement = wanted && this.#arrangement.fulfil(wanted);
    return placement ? this.#arrangement.moveThatLays(placement) : [];
  }

  giveaway() {
    const [{ cells, name }] = this.#arrangement.missing();
    return { ...revealing(this.#table, this.#board.place(cells[0]), cells), piece: name };
  }
}
