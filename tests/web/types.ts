// Only compiled: the installed package's types must take good calls and refuse bad ones.
import { type Level, load, WordcoverError } from "wordcover";

const wordcover = await load();
const level: Level = await wordcover.generate({ kind: "overlap", seed: 2n ** 60n });
const game = await wordcover.play(level);
const { hint } = game.hint();
if (hint) game.play(hint.move);

// @ts-expect-error There is no such kind.
await wordcover.generate({ kind: "overlaps" });
// @ts-expect-error A letter needs its cell.
game.play({ kind: "letter", text: "a" });
// @ts-expect-error There may be no hint.
game.play(game.hint().hint.move);

export function lineOf(error: unknown): number {
  return error instanceof WordcoverError ? error.line : 0;
}
