// Opens the built site in Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { ROOT, until } from "./site.js";

export * from "./site.js";
export const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });
after(() => browser.close());

export function state(page, wanted) {
  return until(`the state ${wanted}`, () => page.locator(`body[data-state=${wanted}]`).count());
}

export function frames(page, count = 2) {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

/** Opens a fresh profile. The test fails on any script error or any request to another place. */
export async function visit(t, address, { device = DESKTOP, before, wanted } = {}) {
  const context = await browser.newContext({ serviceWorkers: "block", ...device });
  const [errors, requests] = [[], []];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("request", (request) => requests.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual([errors, requests.filter((url) => !url.startsWith(ROOT))], [[], []]);
  });
  return { page: await openTab(context, address, { before, wanted }), context, requests };
}

export async function openTab(context, address, { before, wanted = "playing" } = {}) {
  const page = await context.newPage();
  if (before) await page.addInitScript(before);
  await page.goto(ROOT + address);
  await state(page, wanted);
  await frames(page);
  return page;
}

export async function reload(page) {
  await frames(page);
  await page.reload();
  await state(page, "playing");
  await frames(page);
}

/** The lines, after the version, of each stored file whose name begins with `start`. */
export async function stored(page, start) {
  const isWanted = ([key]) => key.startsWith(`hedgerow/${start}`) && key.endsWith(".jsonl");
  const files = (await page.evaluate(() => Object.entries(localStorage))).filter(isWanted);
  return files.flatMap(([, text]) => text.trim().split("\n").slice(1).map((line) => JSON.parse(line)));
}

export function firstResult(page) {
  return until("a result", async () => (await stored(page, "scores.jsonl"))[0]);
}

/** Presses each key in a frame of its own. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 4);
  }
}

export async function click(page, x, y) {
  await page.mouse.click(x, y);
  await frames(page, 4);
}

export function addressIs(page, pattern) {
  return until(`the address ${pattern}`, async () => (await page.evaluate(() => location.hash)).match(pattern));
}

export async function walk(page, moves) {
  for (const { dx, dy } of moves) {
    await page.keyboard.press(dx ? (dx > 0 ? "ArrowRight" : "a") : dy > 0 ? "ArrowDown" : "w");
  }
}

/** Puts fingers down at the first of `steps`, moves them through the rest, and lifts them. */
export async function touch(page, steps) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...steps, []].entries()) {
    const type = index === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 1);
  }
  await frames(page);
  await session.detach();
}
