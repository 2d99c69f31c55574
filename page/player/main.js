// Shows one puzzle of the page at a time, and starts its game when it is first seen.
import { add, addButton } from "./dom.js";
import { Play } from "./play.js";
import { sentencesFor } from "./sentences.js";

/** @param {HTMLElement} article */
function startGame(article) {
  const data = article.querySelector("script");
  if (!data) return;
  const root = add(article, "div", "play");
  data.replaceWith(root);
  new Play(root, JSON.parse(data.text), sentencesFor(article));
}

/**
 * The address ends in the puzzle's number, so a reload or a link opens the same one.
 * @param {HTMLElement[]} articles
 */
function startPager(articles) {
  const t = sentencesFor(document.body);
  const pager = document.createElement("nav");
  articles[0].before(pager);
  const previous = addButton(pager, "‹", () => open(choice.selectedIndex - 1));
  const choice = add(pager, "select");
  const next = addButton(pager, "›", () => open(choice.selectedIndex + 1));
  previous.setAttribute("aria-label", t("page.previous"));
  choice.setAttribute("aria-label", t("page.chooser"));
  next.setAttribute("aria-label", t("page.next"));
  for (const article of articles)
    add(choice, "option", "", article.querySelector(".title")?.textContent ?? "");

  /** @param {number} index */
  function open(index) {
    location.hash = String(index + 1);
  }
  function show() {
    const wanted = Number(location.hash.slice(1)) - 1;
    const index = articles[wanted] ? wanted : 0;
    for (const article of articles) article.hidden = article !== articles[index];
    choice.selectedIndex = index;
    previous.disabled = index === 0;
    next.disabled = index === articles.length - 1;
    startGame(articles[index]);
  }
  choice.addEventListener("change", () => open(choice.selectedIndex));
  window.addEventListener("hashchange", show);
  show();
}

const pageArticles = [...document.querySelectorAll("article")];
if (pageArticles.length > 1) startPager(pageArticles);
else startGame(pageArticles[0]);
