// Which way of playing a puzzle takes.
import { Arrangement } from "./placing/arrangement.js";
import { Placing } from "./placing/placing.js";
import { Tiles, wordKey } from "./spelling/tiles.js";
import { canBeSwiped, Wheel } from "./spelling/wheel.js";
import { Tracing } from "./tracing/tracing.js";
import { Grid } from "./typing/grid.js";
import { Typing } from "./typing/typing.js";

/**
 * @param {Table} table
 * @returns {Mode}
 */
export function startMode(table) {
  const { board, tracing, placing, typing, spelling } = table.puzzle;
  if (spelling) return new Tiles(table, spelling);
  if (board && tracing) return new Tracing(table, board, tracing);
  if (board && placing) return new Placing(table, board, placing);
  if (!board || !typing) throw new Error("this puzzle has no way to be played");
  if (typing.wheel && canBeSwiped(board, typing, typing.wheel))
    return new Wheel(table, board, typing, typing.wheel);
  return new Typing(table, board, typing);
}

/**
 * @param {PuzzleData} puzzle
 * @param {State} state
 */
export function isFinished({ board, tracing, placing, typing, spelling }, state) {
  if (spelling) return spelling.words.every((_, word) => state.has(wordKey(word)));
  if (tracing) return tracing.routes.every((route) => state.has(route.join()));
  if (board && placing) return new Arrangement(board, placing, state).isRight();
  return Boolean(board && typing && new Grid(board, typing, state).remaining().length === 0);
}
