// Playwright drives only its own build of Firefox, so this uses Puppeteer.
import puppeteer from "puppeteer-core";

export async function firefoxPage(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: 120_000,
  });
  t.after(() => browser.close());
  return browser.newPage();
}
