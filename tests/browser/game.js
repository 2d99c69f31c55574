// A page in Chromium, and what a player can do with it: touch it, point at it, press keys and look.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { pageOf } from "./pages.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 325 } };

let browser;
before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});
after(() => browser?.close());

/** Runs in the page: reports a board that moves under a pointer, and a gesture that the browser takes to scroll. */
function watchGestures() {
  const place = () => JSON.stringify(document.querySelector(".stage > *")?.getBoundingClientRect());
  let start;
  const begin = ({ target }) => {
    start = target.closest(".board, .wheel, .tray, .heap, .rack") ? place() : undefined;
  };
  addEventListener("pointerdown", begin, { capture: true });
  addEventListener("pointermove", ({ buttons }) => {
    if (buttons && start && start !== place()) console.error("the board moved during a gesture");
  });
  addEventListener("pointercancel", () => start && console.error("the browser took a gesture to scroll"));
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.evaluateAll(([element]) =>
    element.getBoundingClientRect().toJSON(),
  );
  return { x: x + width / 2, y: y + height / 2 };
}

export class Game {
  constructor(page, device, answer) {
    this.page = page;
    this.byTouch = Boolean(device.hasTouch);
    this.answer = answer;
  }

  index([row, column]) {
    return row * this.answer.grid[0].length + column;
  }

  letterAt([row, column]) {
    return this.answer.grid[row][column];
  }

  cell(place) {
    return this.page.locator(".cell").nth(this.index(place));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Of the keyboard on the screen. */
  key(letter) {
    return this.page.locator(`.keypad button:text-is("${letter}")`).first();
  }

  status() {
    return this.page.locator("[role=status]").innerText();
  }

  async says(pattern) {
    assert.match(await this.status(), pattern);
  }

  letters() {
    return this.page.locator(".cell .letter").allTextContents();
  }

  /** The indices of the cells that have the class. */
  marked(name) {
    const find = (cells, wanted) => [...cells.keys()].filter((i) => cells[i].classList.contains(wanted));
    return this.page.locator(".cell").evaluateAll(find, name);
  }

  /** `target` is a cell's row and column, a locator, or a point of the screen. */
  async pointOf(target) {
    if ("x" in target) return target;
    return middleOf(Array.isArray(target) ? this.cell(target) : target);
  }

  /** Nothing is scrolled into view first: what a player cannot see is not hit. */
  async tap(target) {
    const { x, y } = await this.pointOf(target);
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  press(name) {
    return this.tap(this.button(name));
  }

  async drag(targets) {
    const [first, ...rest] = await Promise.all(targets.map((target) => this.pointOf(target)));
    const scrolled = () => this.page.evaluate(() => visualViewport.pageTop);
    const before = await scrolled();
    if (this.byTouch) {
      await this.swipe(first, rest);
    } else {
      await this.page.mouse.move(first.x, first.y);
      await this.page.mouse.down();
      for (const { x, y } of rest) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
    assert.equal(await scrolled(), before, "the drag scrolled the page");
  }

  async swipe(first, rest) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    await touch("touchEnd");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type(text) {
    return this.page.keyboard.type(text.toLowerCase());
  }

  /** Presses the fewest arrows that take the cursor there. An arrow passes over blocks. */
  async walkTo(place) {
    const { grid } = this.answer;
    const find = (cells) => cells.findIndex((cell) => cell.matches('[tabindex="0"], :has([tabindex="0"])'));
    const start = await this.page.locator(".cell").evaluateAll(find);
    const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const ways = new Map([[start, []]]);
    for (const [index, keys] of ways) {
      for (const [key, [down, right]] of Object.entries(arrows)) {
        let next = [Math.floor(index / grid[0].length), index % grid[0].length];
        do next = [next[0] + down, next[1] + right];
        while (grid[next[0]]?.[next[1]] === "#");
        if (grid[next[0]]?.[next[1]] !== undefined && !ways.has(this.index(next)))
          ways.set(this.index(next), [...keys, key]);
      }
    }
    await this.keys(...ways.get(this.index(place)));
  }

  /** All that the selector finds is wholly on the screen, and inside any pane that scrolls. */
  async seesAll(selector) {
    const unseen = await this.page.locator(selector).evaluateAll((elements) =>
      elements.map((element) => {
        const inner = element.getBoundingClientRect();
        const outer = element.parentElement.closest(".panel, .clues ul, .player").getBoundingClientRect();
        const overhangs = [outer.top - inner.top, inner.bottom - Math.min(outer.bottom, innerHeight)];
        overhangs.push(outer.left - inner.left, inner.right - Math.min(outer.right, innerWidth));
        return inner.width === 0 || Math.max(...overhangs) > 1 ? element.outerHTML.slice(0, 99) : "";
      }),
    );
    assert.notEqual(unseen.length, 0, selector);
    assert.deepEqual(unseen.filter(Boolean), []);
  }
}

async function newTab(device) {
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...device });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await context.addInitScript(watchGestures);
  return { page: await context.newPage(), errors };
}

/** One for each device: opening a tab takes longer than most tests. */
const tabs = new Map();

/** With no progress. Any error in the page fails the test. */
export async function visit(t, url, device, answer) {
  if (!tabs.has(device)) tabs.set(device, await newTab(device));
  const { page, errors } = tabs.get(device);
  t.after(() => assert.deepEqual(errors.splice(0), []));
  await page.evaluate(() => location.protocol === "file:" && localStorage.clear());
  await page.setViewportSize(device.viewport);
  await page.goto(url);
  return new Game(page, device, answer);
}

export function open(t, spec, device = DESKTOP, extension = "puzzle") {
  const { url, answer } = pageOf(spec, extension);
  return visit(t, url, device, answer);
}
