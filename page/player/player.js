// The entry point for a site that shows puzzles in its own pages. It also needs player.css.
/// <reference path="./types.d.ts" />
import { isFinished } from "./modes.js";
import { Progress } from "./progress.js";
import { Table } from "./table.js";

/**
 * Plays the puzzle in the element, which needs a height of its own: the player fills it.
 * @param {HTMLElement} element
 * @param {Playable} playable
 * @param {MountOptions} options
 * @returns {Player}
 */
export function mount(element, playable, options = {}) {
  const table = new Table(element, playable, options);
  return { focus: () => table.focus(), destroy: () => table.destroy() };
}

/**
 * By the progress that this browser has kept.
 * @param {Playable} playable
 */
export function isSolved({ puzzle }) {
  return isFinished(puzzle, new Progress(puzzle.id).state);
}

export { readPage } from "./page_data.js";
