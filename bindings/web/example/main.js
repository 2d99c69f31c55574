// A word wheel. Its seed is ?seed=N, or else today's number.
import { load } from "wordcover";

const [heading, board, form, status] = ["h1", "pre", "form", "p"].map(
  (tag) => document.getElementsByTagName(tag)[0],
);
const input = document.getElementsByTagName("input")[0];

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.postMessage(
  Number(new URLSearchParams(location.search).get("seed") ?? Math.floor(Date.now() / 86_400_000)),
);
const made = new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));

const wordcover = await load();
const game = await wordcover.play(wordcover.loadLevels(await made)[0]);
const { grid, wheel } = game.layout();

/** @param {string} message */
function show(message) {
  const { letters, solved } = game.state();
  const rows = grid.map((row, r) =>
    row.map((square, c) => (square.block ? " " : letters[r][c] || "_")).join(" "),
  );
  board.textContent = rows.join("\n");
  status.textContent = solved ? "Solved!" : message;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  show(game.swipe(input.value).message);
  input.value = "";
});
heading.textContent = wheel.join(" ");
input.disabled = false;
show(game.layout().rules);
