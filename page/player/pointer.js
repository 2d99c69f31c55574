// Tells drags from taps, for a finger, a pen or a mouse.

/** A tap may wander this far, in pixels. */
const SLACK = 7;
/** A click this soon after the pointer was lifted is the same gesture, in milliseconds. */
const CLICK_ECHO = 600;

/**
 * @typedef {object} Gesture
 * @property {(event: PointerEvent) => void} move Called only once the pointer has left its place.
 * @property {(event: PointerEvent, moved: boolean) => void} end
 * @property {() => void} cancel
 */

/**
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => Gesture | undefined} begin
 * @param {(event: MouseEvent) => void} activate for a click that comes from a key or a screen reader
 */
export function watchPointer(element, begin, activate) {
  /** @type {{ start: PointerEvent, gesture: Gesture, moved: boolean } | undefined} */
  let current;
  let liftedAt = Number.NEGATIVE_INFINITY;
  element.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || !start.isPrimary) return;
    current?.gesture.cancel();
    const gesture = begin(start);
    current = gesture && { start, gesture, moved: false };
    if (gesture) element.setPointerCapture(start.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (current?.start.pointerId !== event.pointerId) return;
    const { clientX, clientY } = current.start;
    current.moved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLACK;
    if (current.moved) current.gesture.move(event);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      liftedAt = event.timeStamp;
      if (current?.start.pointerId !== event.pointerId) return;
      const { gesture, moved } = current;
      current = undefined;
      if (type === "pointerup") gesture.end(event, moved);
      else gesture.cancel();
    });
  }
  // `touch-action` stops the scrolling, but a quick drag would still count as a fling, which swallows the next tap.
  element.addEventListener(
    "touchmove",
    (event) => {
      if (current && event.cancelable && event.touches.length === 1) event.preventDefault();
    },
    { passive: false },
  );
  element.addEventListener("keydown", () => {
    liftedAt = Number.NEGATIVE_INFINITY;
  });
  element.addEventListener("click", (event) => {
    if (event.timeStamp - liftedAt > CLICK_ECHO) activate(event);
  });
}

/**
 * Which of the elements the event happened in; -1 if none.
 * @param {Element[]} elements
 * @param {Event} event
 */
export function indexOfTarget(elements, { target }) {
  return elements.findIndex((element) => target instanceof Node && element.contains(target));
}

/**
 * Holds an element of the class `floating` under the pointer, by a point that far into it.
 * @param {HTMLElement} floating
 * @param {MouseEvent} event
 * @param {Point} grip in pixels
 */
export function follow(floating, event, [x, y]) {
  const { left, top } = /** @type {Element} */ (floating.offsetParent).getBoundingClientRect();
  floating.style.translate = `${event.clientX - left - x}px ${event.clientY - top - y}px`;
}
