// A puzzle's rules and credit, and the sheet that has them in full with what is seldom needed.
import { add, addButton, addRuns } from "./dom.js";

/**
 * @param {HTMLElement} parent
 * @param {PuzzleData} puzzle
 */
export function addRules(parent, { instructions, credit }) {
  for (const paragraph of instructions) addRuns(add(parent, "p", "rules"), paragraph);
  if (credit) add(parent, "p", "credit", credit).dir = "auto";
}

/**
 * @param {Table} table
 * @param {Mode} mode
 * @param {() => void} onRestart
 * @param {Node} [extra]
 */
export function addSheet({ root, puzzle, t }, mode, onRestart, extra) {
  const dialog = add(root, "dialog", "sheet");
  dialog.setAttribute("aria-label", t("page.menu"));
  const body = add(dialog, "div");
  add(body, "h2", "", puzzle.title).dir = "auto";
  addRules(body, puzzle);
  add(body, "p", "how-to", mode.howTo);
  add(body, "p", "how-to by-keys", mode.howToByKeys);
  if (extra) body.append(extra);
  const buttons = add(body, "div", "buttons");
  const restart = addButton(buttons, t("page.restart"), () => {
    dialog.close();
    onRestart();
  });
  const close = addButton(buttons, t("page.close"), () => dialog.close());
  close.className = "main";
  close.autofocus = true;
  // Only the backdrop is the dialog's own.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  return { dialog, restart };
}
