// What can be done with a finished puzzle: play it, print it, download it and share it.
import { commonEngine } from "../engine/engine.js";
import { t } from "../language.js";
import { fragmentFor, LinkError } from "../link.js";
import { Activity } from "./activity.js";
import { button, element, picture } from "./dom.js";
import { alarm, remarks } from "./remarks.js";

/** @import { Ask, Offer, Outcome, Pictures } from "../types.js" */

/** All that is printed, while it has anything in it. */
export const printout = element("div", { id: "printout" });

/** @param {Pictures | undefined} pictures */
export function setPrintout(pictures) {
  if (!pictures) return printout.replaceChildren();
  printout.replaceChildren(
    picture(pictures.puzzle, t("print.the-puzzle")),
    picture(pictures.key, t("make.key")),
  );
}

/**
 * @param {string} heading
 * @param {Node[]} content
 */
function popUp(heading, ...content) {
  const dialog = element("dialog", { className: "popup", ariaLabel: heading });
  const close = button(t("page.close"), () => dialog.close(), { glyph: "close", look: "bare" });
  dialog.append(
    element("div", {}, element("div", "popup-head", element("h2", {}, heading), close), ...content),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog with work to do, which ends when it is closed.
 * @param {string} heading
 * @param {Node[]} content
 */
function workingPopUp(heading, ...content) {
  const activity = new Activity(commonEngine, () => dialog.close());
  const notes = element("div");
  const dialog = popUp(heading, ...content, activity.element, notes);
  dialog.addEventListener("close", () => activity.cancel());
  /**
   * @template Value
   * @param {(ask: Ask) => Promise<Outcome<Value>>} work
   * @param {(value: Value) => unknown} use
   */
  return (work, use) =>
    activity.start(t("work.preparing"), async (ask) => {
      notes.replaceChildren();
      const outcome = await work(ask);
      notes.append(...remarks(t("action.failed"), outcome));
      if (outcome.fault) return;
      if (outcome.warnings.length === 0) dialog.close();
      use(outcome.value);
    });
}

/** @param {Pictures} pictures */
async function printPictures(pictures) {
  setPrintout(pictures);
  await Promise.all([...printout.querySelectorAll("img")].map((image) => image.decode()));
  window.print();
}

/** @param {Offer} offer */
function print({ text, pictures }) {
  if (pictures) printPictures(pictures);
  else workingPopUp(t("action.print"))((ask) => ask("pictures", text), printPictures);
}

/**
 * @param {string} name
 * @param {string} content
 */
function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Offer} offer */
function download({ text, title }) {
  const stem =
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "wordcover";
  /** @type {Record<string, (ask: Ask) => Promise<Outcome<string>>>} By extension. */
  const formats = {
    html: (ask) => ask("page", text),
    puzzle: async () => ({ value: text, warnings: [] }),
    ipuz: (ask) => ask("ipuz", text),
  };
  const choices = Object.entries(formats).map(([extension, write]) =>
    element(
      "button",
      { className: "format", onclick: () => run(write, (content) => save(`${stem}.${extension}`, content)) },
      element("code", {}, `.${extension}`),
      element("strong", {}, t(`download.${extension}`)),
      element("span", {}, t(`download.${extension}.about`)),
    ),
  );
  const run = workingPopUp(t("action.download"), ...choices);
}

/**
 * @param {string} text
 * @param {(fragment: string) => void} use
 */
async function withFragment(text, use) {
  try {
    use(await fragmentFor(text));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    popUp(t("action.failed"), alarm(t(error.message)));
  }
}

/** @param {Offer} offer */
function share({ text, title }) {
  withFragment(text, (fragment) => {
    const url = location.origin + location.pathname + fragment;
    const field = element("input", {
      className: "box",
      value: url,
      readOnly: true,
      ariaLabel: t("share.link"),
    });
    field.addEventListener("focus", () => field.select());
    const status = element("span", { role: "status", className: "aside" });
    const copy = async () => {
      field.select();
      try {
        await navigator.clipboard.writeText(url);
        status.textContent = t("share.copied");
      } catch {
        // Only a page served over HTTPS has the clipboard.
        status.textContent = t("share.copy-yourself");
      }
    };
    const row = element("div", "spread", button(t("share.copy"), copy, { glyph: "share", look: "strong" }));
    // It rejects when the user changes their mind.
    if ("share" in navigator)
      row.append(button(t("share.send"), () => navigator.share({ title, url }).catch(() => {})));
    row.append(status);
    popUp(t("action.share"), element("p", {}, t("share.about")), field, row);
  });
}

/** @param {Offer} offer */
function play({ text }) {
  withFragment(text, (fragment) => location.assign(fragment));
}

const ACTIONS = { play, print, download, share };

export class Actions {
  /** @type {Offer | undefined} */
  #offer;
  #buttons;

  /**
   * @param {(keyof typeof ACTIONS)[]} names
   * @param {keyof typeof ACTIONS} [foremost]
   */
  constructor(names, foremost) {
    this.#buttons = names.map((name) =>
      button(t(`action.${name}`), () => this.#offer && ACTIONS[name](this.#offer), {
        glyph: name,
        look: name === foremost ? "strong" : undefined,
      }),
    );
    this.element = element("div", "actions", ...this.#buttons);
    this.offer = undefined;
  }

  /** @param {Offer | undefined} offer */
  set offer(offer) {
    this.#offer = offer;
    for (const each of this.#buttons) each.disabled = !offer;
  }
}
