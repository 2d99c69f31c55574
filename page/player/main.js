// The page that the library writes: it shows one of its puzzles at a time.
import { add, addButton } from "./dom.js";
import { readArticle, sentencesFor } from "./page_data.js";
import { isSolved, mount } from "./player.js";
import { translator } from "./sentences.js";

const t = translator(sentencesFor(document.body));
const collection = document.querySelector(".collection");
const puzzles = [...document.querySelectorAll("article")].map((article) => {
  const header = /** @type {HTMLElement} */ (article.querySelector("header"));
  const name = header.querySelector(".title")?.textContent ?? "";
  const answer = article.querySelector("details") ?? undefined;
  return { article, header, name, answer, playable: readArticle(article), solved: false };
});
const chooser = puzzles.length > 1 ? makeChooser() : undefined;
/** @type {Player | undefined} */
let player;

/**
 * The address ends in the puzzle's number, so a reload or a link opens the same one.
 * @param {number} index
 */
function open(index) {
  location.hash = String(index + 1);
}

function makeChooser() {
  const nav = document.createElement("nav");
  const previous = addButton(nav, "", () => open(choice.selectedIndex - 1), "previous", t("page.previous"));
  const choice = add(nav, "select");
  const next = addButton(nav, "", () => open(choice.selectedIndex + 1), "next", t("page.next"));
  choice.setAttribute("aria-label", t("page.chooser"));
  choice.addEventListener("change", () => open(choice.selectedIndex));
  for (const { name } of puzzles) add(choice, "option", "", name);
  return { nav, previous, choice, next };
}

/**
 * @param {number} index
 * @param {boolean} solved
 */
function markSolved(index, solved) {
  puzzles[index].solved = solved;
  if (chooser) chooser.choice.options[index].text = (solved ? "✓ " : "") + puzzles[index].name;
}

function markAllSolved() {
  for (const [index, { playable }] of puzzles.entries()) if (playable) markSolved(index, isSolved(playable));
}

/**
 * The next that is still to be solved, going round; or else simply the next.
 * @param {number} index
 */
function following(index) {
  const others = puzzles.map((_, i) => (index + 1 + i) % puzzles.length).slice(0, -1);
  return others.find((other) => !puzzles[other].solved) ?? others[0];
}

function show() {
  const wanted = Number(location.hash.slice(1)) - 1;
  const index = puzzles[wanted] ? wanted : 0;
  const { article, header, answer, playable } = puzzles[index];
  player?.destroy();
  for (const other of puzzles) other.article.hidden = other.article !== article;
  if (collection) header.prepend(collection);
  if (chooser) {
    header.append(chooser.nav);
    chooser.choice.selectedIndex = index;
    chooser.previous.disabled = index === 0;
    chooser.next.disabled = index === puzzles.length - 1;
  }
  article.classList.toggle("played", Boolean(playable));
  player =
    playable &&
    mount(article, playable, {
      heading: header,
      extra: answer,
      onChange: (solved) => markSolved(index, solved),
      onNext: chooser && (() => open(following(index))),
    });
  // In a frame, the focus belongs to the page around it.
  if (window === window.top || document.hasFocus()) player?.focus();
}

window.addEventListener("hashchange", show);
window.addEventListener("storage", markAllSolved);
markAllSolved();
show();
