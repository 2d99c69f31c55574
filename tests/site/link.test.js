import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo, openSite } from "./visitor.js";

/** Of version 1. Never change it: such links have been handed out. */
const HANDED_OUT = "#play/1/eJwrySzJSVVQCkgtKVbiSi_KTFEwrDDmSsvMyVGoVkhOLFGo5QIAz1ELGg";

test("a link is a stranger's input", async (t) => {
  const { page, game, shows, preview, server } = await openSite(t);
  const follow = (fragment) => page.goto(server.url + fragment);
  await page.getByRole("textbox", { name: "My words" }).fill("secret");
  await preview();

  await follow(linkTo('grid 1x6\nwords theirs = "the list"\nfill theirs'));
  await shows("has no solution");
  await follow(linkTo('grid 1x3\nwords theirs = "gallery.json"\nfill theirs'));
  await shows("gallery.json");
  assert.ok(!server.sent.some(({ name }) => name === "gallery.json"));

  const markup = "</script><img src=x onerror=alert(1)>";
  await follow(linkTo(`title "${markup}"\nauthor "${markup}"\ngrid 1x3\nfill { cat }`));
  await page.getByRole("heading", { name: markup }).waitFor();
  assert.equal(await page.locator("main img").count(), 0);

  await follow(HANDED_OUT);
  await page.getByRole("heading", { name: "Pets" }).waitFor();
  await game.type("cat");
  await game.says(/Solved/);

  const refusals = [
    [HANDED_OUT.slice(0, -4), "damaged or cut short"],
    [HANDED_OUT.replace("/1/", "/2/"), "newer version"],
    ["#play/1/%%%", "damaged or cut short"],
    [linkTo(" ".repeat(5e6)), "too large for a link"],
    [
      linkTo("grid 40x40\nplace any of dictionary on paths king"),
      /memory limit of 128 MB; make the puzzle smaller$/,
    ],
    [linkTo("grid 8x8\nfill dictionary"), "takes too long"],
    [linkTo("grid 1x3\nfill { cat, dog }"), "can be printed, but not played"],
  ];
  for (const [fragment, message] of refusals) {
    await follow(fragment);
    await shows(message);
  }
  await page.getByRole("link", { name: "Back" }).click();
  assert.match(await preview(), />SECRET</);
});
