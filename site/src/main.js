// The frame of the site, and which view the address names.
import { commonEngine } from "./engine/engine.js";
import { changeLanguage, LANGUAGES, siteFile, t } from "./language.js";
import { MakeView } from "./make/make.js";
import { printout, setPrintout } from "./parts/actions.js";
import { element, icon, setOptions } from "./parts/dom.js";
import { PlayView, sittingOfLink } from "./play.js";
import { SolveView } from "./solve/solve.js";
import { sittingOfDay, TodayView } from "./today.js";

/** @import { View } from "./types.js" */

/** @type {Record<string, View>} */
const views = { make: new MakeView(), solve: new SolveView(), today: new TodayView() };
const playView = new PlayView();
const tabs = Object.keys(views).map((name) => element("a", { href: `#${name}` }, t(`site.${name}`)));
const main = element("main");
/** @type {View | PlayView | undefined} */
let shown;
let lastTab = "make";

function masthead() {
  const chooser = setOptions(
    element("select", { ariaLabel: t("site.language") }),
    Object.entries(LANGUAGES),
    siteFile.language,
  );
  chooser.addEventListener("change", () => changeLanguage(chooser.value));
  return element(
    "header",
    "masthead",
    element(
      "a",
      { href: "#make", className: "brand", ariaLabel: "wordcover" },
      element("img", { src: "icon.svg", alt: "" }),
      element("span", {}, "wordcover"),
    ),
    element("nav", {}, ...tabs),
    element(
      "div",
      "tongue",
      icon("globe"),
      element("span", { ariaHidden: "true" }, siteFile.language),
      chooser,
    ),
  );
}

function route() {
  const [name, ...path] = location.hash.slice(1).split("/");
  const sitting =
    name === "play" ? sittingOfLink(path, `#${lastTab}`) : name === "today" && sittingOfDay(path);
  if (name !== "play") lastTab = Object.hasOwn(views, name) ? name : "make";
  shown?.leave();
  shown = sitting ? playView : views[lastTab];
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  setPrintout(undefined);
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${lastTab}` ? "page" : null;
  document.title = `${t(`site.${lastTab}`)} · wordcover`;
  document.body.classList.toggle("playing", Boolean(sitting));
  main.replaceChildren(shown.element);
  window.scrollTo(0, 0);
  if (sitting) playView.open(sitting);
  else views[lastTab].enter();
}

/** First what the next puzzle needs, then the several megabytes of an offline copy. */
async function loadAhead() {
  await commonEngine.run("make", siteFile.opening?.order, new AbortController().signal, () => {});
  // Only a page served over HTTPS, or from this computer, may have one. Without it, the site works online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @param {() => void} action called once, when a view has something to look at */
function afterFirstSight(action) {
  const watcher = new MutationObserver(() => {
    if (!main.querySelector(".leaf[src], .player, .cards, .remark")) return;
    watcher.disconnect();
    action();
  });
  watcher.observe(main, { childList: true, subtree: true, attributeFilter: ["src"] });
}

document.documentElement.lang = siteFile.language;
const licences = element("a", { href: "licenses.txt" }, t("site.licences"));
document.body.append(
  masthead(),
  main,
  element("footer", "colophon", t("site.private"), " ", licences),
  printout,
);
afterFirstSight(loadAhead);
window.addEventListener("hashchange", route);
route();
