// Building elements. Text only ever goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
export function add(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function addShape(parent, tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {() => void} action
 */
export function addButton(parent, text, action, className = "") {
  const button = add(parent, "button", className, text);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

/**
 * The listed words under their headings, each with its still empty list item.
 * @param {Table} table
 */
export function addWordLists({ puzzle, side }) {
  return puzzle.lists.flatMap(({ heading, words }) => {
    const group = add(side, "section", "group");
    add(group, "h3", "", heading);
    const list = add(group, "ul", "words");
    list.lang = puzzle.language;
    list.dir = puzzle.mirrored ? "rtl" : "ltr";
    return words.map((word) => ({ word, item: add(list, "li") }));
  });
}

/**
 * Strikes a listed word out, for screen readers too.
 * @param {HTMLElement} element
 * @param {ListedWord} word
 * @param {boolean} done
 * @param {Translate} t
 */
export function showWord(element, word, done, t) {
  element.textContent = word.text;
  element.classList.toggle("done", done);
  if (done) add(element, "span", "unseen", ` ${t("page.done")}`);
}

/**
 * @param {Element} parent
 * @param {Run[]} runs
 */
export function addRuns(parent, runs) {
  const whole = add(parent, "span");
  whole.dir = "auto";
  for (const [text, emphasis] of runs) {
    /** @type {HTMLElement} */
    let inner = whole;
    for (const [bit, tag] of /** @type {const} */ (["i", "b", "u", "s"]).entries())
      if (emphasis & (1 << bit)) inner = add(inner, tag);
    inner.append(text);
  }
}
