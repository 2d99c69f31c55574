// Building elements. Text only ever goes in as text, never as markup.

/** Strokes in a square of 24. */
const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  check: "m5 13 4.5 4.500L19 7",
  hint: "M9.5 20.500h5M9.5 17c0-3-3.5-3.5-3.5-7.500a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.500z",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  erase: "M9 5h12v14H9l-6-7zM12 9.500l5 5m0-5-5 5",
  enter: "M19 6v7H6m4-4-4 4 4 4",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  keyboard: "M3 6h18v12H3zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14.500h8",
  zoom: "M4 10.500a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.500h5M10.5 8v5",
  rebus: "M4 4h16v16H4zM8 12h.01M12 12h.01M16 12h.01",
};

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
 * @param {(() => void) | undefined} action
 * @param {keyof typeof ICONS} [icon]
 * @param {string} [label] names a button that has no text
 */
export function addButton(parent, text, action, icon, label) {
  const button = add(parent, "button", icon, icon ? "" : text);
  button.type = "button";
  if (action) button.addEventListener("click", action);
  if (label) button.title = label;
  if (label) button.setAttribute("aria-label", label);
  if (!icon) return button;
  const picture = addShape(button, "svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  addShape(picture, "path", { d: ICONS[icon] });
  if (text) add(button, "span", "", text);
  return button;
}

/**
 * @param {Element} parent
 * @param {string} label
 */
export function addGroup(parent, label, className = "") {
  const group = add(parent, "div", className);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", label);
  return group;
}

/**
 * For an element that holds the puzzle's letters.
 * @param {HTMLElement} element
 * @param {PuzzleData} puzzle
 */
export function setScript(element, { language, mirrored }) {
  element.lang = language;
  element.dir = mirrored ? "rtl" : "ltr";
}

/**
 * @param {Element} parent
 * @param {Run[]} runs
 */
export function addRuns(parent, runs, className = "") {
  const whole = add(parent, "span", className);
  whole.dir = "auto";
  for (const [text, emphasis] of runs) {
    /** @type {HTMLElement} */
    let inner = whole;
    for (const [bit, tag] of /** @type {const} */ (["i", "b", "u", "s"]).entries())
      if (emphasis & (1 << bit)) inner = add(inner, tag);
    inner.append(text);
  }
}

/**
 * Lowers the element's `--fit` from 1 until its content needs no scrolling. Returns whether that was enough.
 * @param {HTMLElement} element
 * @param {number} least
 */
export function shrinkToFit(element, least) {
  for (let percent = 100; percent >= 100 * least; percent -= 5) {
    element.style.setProperty("--fit", String(percent / 100));
    if (element.scrollHeight <= element.clientHeight + 1) return true;
  }
  return false;
}

/**
 * Scrolls only `pane`, and no further than it takes: `scrollIntoView` would move the page around the player too.
 * @param {Element} pane
 * @param {Element} element
 * @param {number} margin in pixels
 */
export function scrollWithin(pane, element, margin) {
  const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) => Math.min(before - margin, Math.max(after + margin, 0));
  pane.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.right),
    shift(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration in milliseconds, as is `delay`
 */
export function animate(element, frames, duration, delay = 0) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate(frames, { duration, delay, easing: "cubic-bezier(0.3, 0, 0.2, 1)", fill: "backwards" });
}

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * Brings the element to where it lies from a point of the screen.
 * @param {Element} element
 * @param {{ x: number, y: number }} from
 */
export function flyFrom(element, from, delay = 0) {
  const to = centreOf(element);
  animate(
    element,
    [{ translate: `${from.x - to.x}px ${from.y - to.y}px` }, { translate: "0 0" }],
    380,
    delay,
  );
}

/**
 * Puts the parent's children in a new order, and slides each to its new place.
 * @param {Element} parent
 * @param {() => void} [layOut] for children whose order alone does not place them
 */
export function shuffleChildren(parent, layOut) {
  const children = [...parent.children];
  const places = children.map(centreOf);
  const drawn = children.map((child) => ({ child, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  if (drawn.every(({ child }, i) => child === children[i])) drawn.reverse();
  parent.append(...drawn.map(({ child }) => child));
  layOut?.();
  for (const [i, child] of children.entries()) flyFrom(child, places[i]);
}
