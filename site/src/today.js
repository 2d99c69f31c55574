// Today: one puzzle of each kind. The date is the seed, so everyone with the same language has the same puzzles.
import { KINDS, kindsAmong } from "./kinds.js";
import { nameOfKind, siteFile, t } from "./language.js";
import { anyWords } from "./make/order.js";
import { element, symbol } from "./parts/dom.js";
import { keep, recall } from "./storage.js";

/** @import { Kind } from "wordcover" */
/** @import { Sitting } from "./play.js" */

const kinds = kindsAmong(siteFile.kinds);

/** As YYYY-MM-DD, by the device's clock and time zone. */
function localDate() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} date */
function solvedOn(date) {
  const kept = recall(`today:${siteFile.language}`, { date: "", kinds: "" });
  return new Set(kept.date === date ? kept.kinds.split(" ") : []);
}

/**
 * @param {string} date
 * @param {Kind} kind
 * @param {boolean} isSolved
 */
function record(date, kind, isSolved) {
  if (date !== localDate()) return;
  const solved = solvedOn(date);
  if (isSolved) solved.add(kind);
  else solved.delete(kind);
  keep(`today:${siteFile.language}`, { date, kinds: [...solved].join(" ") });
}

/**
 * @param {string[]} path a date and a kind
 * @returns {Sitting | undefined}
 */
export function sittingOfDay([date = "", name]) {
  const kind = kinds.find((one) => one === name);
  if (!kind || !/^\d{4}-\d\d-\d\d$/.test(date)) return undefined;
  const seed = Number(date.replaceAll("-", ""));
  const options = {
    kind,
    seed,
    language: siteFile.language,
    ...KINDS[kind].daily,
    ...anyWords(kind, siteFile),
  };
  const onNext = () => {
    const solved = solvedOn(date);
    const at = kinds.indexOf(kind);
    const next = [...kinds.slice(at + 1), ...kinds.slice(0, at)].find((other) => !solved.has(other));
    location.assign(next ? `#today/${date}/${next}` : "#today");
  };
  return {
    back: "#today",
    spec: (ask) => ask("spec", { options }),
    options: { onNext, onChange: (isSolved) => record(date, kind, isSolved) },
  };
}

export class TodayView {
  element = element("div", "today");

  enter() {
    const date = localDate();
    const solved = solvedOn(date);
    const cards = kinds.map((kind) =>
      element(
        "a",
        { href: `#today/${date}/${kind}`, className: solved.has(kind) ? "card done" : "card" },
        symbol("emblem", KINDS[kind].emblem),
        element("strong", {}, nameOfKind(kind)),
        element("span", {}, solved.has(kind) ? t("today.solved") : t(`kind.${kind}`)),
      ),
    );
    const day = new Date().toLocaleDateString(siteFile.language, {
      weekday: "long",
      day: "numeric",
      month: "long",
    });
    const tally = t("today.tally", {
      solved: kinds.filter((kind) => solved.has(kind)).length,
      count: kinds.length,
    });
    this.element.replaceChildren(
      element("div", "lead", element("h1", {}, day), element("p", {}, tally)),
      element("div", "cards", ...cards),
    );
  }

  leave() {}
}
