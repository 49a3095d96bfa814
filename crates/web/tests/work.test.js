// Nothing that a user made is lost, and no message claims what did not happen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  DESKTOP, PHONE, addressIs, click, frames, hedgerow, newId, openTab, press, reload, solution, stored, touch, until, visit, walk,
} from "./harness.js";

const ID = newId("--size", "14x10");
const LEVEL_1 = hedgerow("new", "--size", "5x5", "--seed", "104", "--format", "id");
/** Where things are in a window of 800 by 600. */
const [BOOK, COUNT, SAVE, COPY, PASTE] = [[250, 82], [67, 403], [705, 567], [476, 33], [609, 33]];

/** The moves of each stored game that is begun, by its way to play. */
async function games(page) {
  const begun = (await stored(page, "game-")).map(({ summary }) => summary).filter(({ moves }) => moves);
  return begun.map(({ way, moves }) => `${Object.keys(way).length === 1 ? Object.keys(way) : way} ${moves}`).sort();
}

async function gamesAre(page, wanted) {
  await until(`the games ${wanted}`, async () => String(await games(page)) === String(wanted));
}

test("a reload after a won level leaves the free game, in this tab and another", async (t) => {
  const { page, context } = await visit(t, `#play/${ID}`);
  await walk(page, solution(ID).slice(0, 9));
  const other = await openTab(context, "#play/level/1");
  await walk(other, solution(LEVEL_1));
  await until("a result", async () => (await stored(other, "scores")).length);
  await reload(other);
  await addressIs(other, "^#play/level/1$");

  // The first tab has to learn that level 2 is open.
  await page.bringToFront();
  await page.evaluate(() => (location.hash = "play/level/2"));
  await addressIs(page, "^#play/level/2$");
  await press(page, "f");
  await reload(page);
  await addressIs(page, `^#play/${ID}$`);
  await walk(page, solution(ID).slice(9, 11));
  await gamesAre(page, ["free 11"]);
});

test("the old address of a level goes on with that level", async (t) => {
  const { page, context } = await visit(t, "#play/level/1");
  await walk(page, solution(LEVEL_1).slice(0, 3));
  await gamesAre(page, ["journey 3"]);
  await addressIs(await openTab(context, `#play/${LEVEL_1}`), "^#play/level/1$");
});

test("a first visit by link on a phone has nothing to undo", async (t) => {
  const { page } = await visit(t, `#play/${ID}`, { device: PHONE });
  await press(page, "u");
  assert.equal(await page.evaluate(() => location.hash), `#play/${ID}`);
});

test("a drawing and a book outlast a reload", async (t) => {
  const { page } = await visit(t, `#lab/${ID}`);
  await press(page, "e", "t", "t", "ArrowRight", "Enter");
  const [drawing] = await addressIs(page, /^#lab\/saved\/drawing-.*/);
  await reload(page);
  await press(page, "ArrowDown", "t", "t", "Enter");
  assert.equal(await page.evaluate(() => location.hash), drawing);
  assert.equal((await stored(page, "drawing-")).length, 1);

  await press(page, "3");
  await click(page, ...BOOK);
  await click(page, ...COUNT);
  await press(page, "3", "Enter");
  await reload(page);
  await addressIs(page, /^#print\/saved\/book-/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "s")]);
  assert.match(readFileSync(await download.path(), "latin1"), /\/Count 5\b/);
});

test("Save works at the first click after a count is typed, and while the page draws nothing", async (t) => {
  const { page } = await visit(t, `#print/${ID}`);
  await click(page, ...BOOK);
  await click(page, ...COUNT);
  const download = page.waitForEvent("download", { timeout: 120_000 });
  await page.keyboard.type("30");
  await page.mouse.click(...SAVE, { delay: 120 });
  await frames(page);
  // A hidden page gets no frames.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  assert.match(readFileSync(await (await download).path(), "latin1"), /\/Count 39\b/);
});

test("Save comes back after a network cut", async (t) => {
  const { page, context } = await visit(t, `#print/${ID}`);
  await context.setOffline(true);
  await Promise.all([page.waitForEvent("requestfailed"), click(page, ...BOOK)]);
  await frames(page, 4);
  await Promise.all([page.waitForEvent("worker"), context.setOffline(false)]);
  await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), click(page, ...SAVE)]);
});

test("a copy is made, or else its text is shown to copy by hand", async (t) => {
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const { page } = await visit(t, `#play/${ID}`, { device });
  await click(page, ...COPY);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), ID);
  await page.evaluate(() => navigator.clipboard.writeText("#play/daily/2026-12-01"));
  await click(page, ...PASTE);
  await addressIs(page, "^#play/daily/2026-12-01$");
  assert.equal(await page.locator("#by-hand").isVisible(), false);

  for (const before of [
    "delete Navigator.prototype.clipboard",
    "Clipboard.prototype.writeText = Clipboard.prototype.read = () => Promise.reject(new DOMException('no'))",
  ]) {
    const { page } = await visit(t, `#play/${ID}`, { before });
    await click(page, ...COPY);
    assert.equal(await page.getByLabel("Copy it by hand").inputValue(), ID);
    await page.getByRole("button", { name: "Close" }).click();
    await click(page, ...PASTE);
    await page.getByLabel("Paste into this box").evaluate((box) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "22QF9-X64K8");
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await addressIs(page, "22QF9-X64K8");
  }
});

test("cells from a spreadsheet are read as text, and not as their picture", async (t) => {
  const { page } = await visit(t, `#play/${ID}`);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "0\t0\t1\t1\r\n1\t0\t0\t1\r\n1\t1\t0\t0\r\n");
    clipboardData.items.add(new File(["not the cells"], "image.png", { type: "image/png" }));
    game.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await addressIs(page, /^#play\/saved\/game-/);
  assert.ok((await stored(page, "game-")).some(({ summary }) => String(summary.size) === "4,3"));
});

test("a pinch in the lab's editor draws nothing", async (t) => {
  const { page } = await visit(t, `#lab/${ID}`, { device: PHONE });
  await press(page, "e");
  await touch(page, [[[180, 300]], ...[20, 50, 80].map((far) => [[180 - far, 300], [200 + far, 300]])]);
  assert.deepEqual(await stored(page, "drawing-"), []);
  await touch(page, [0, 40, 80].map((far) => [[150 + far, 290 + far / 2]]));
  await addressIs(page, "drawing-");
});

test("walking keys follow their position on AZERTY", async (t) => {
  const { page } = await visit(t, `#play/${ID}`);
  const keys = { "1,0": ["d", "KeyD"], "-1,0": ["q", "KeyA"], "0,1": ["s", "KeyS"], "0,-1": ["z", "KeyW"] };
  const presses = solution(ID).map(({ dx, dy }) => keys[[dx, dy]]);
  assert.ok(presses.some(([key]) => key === "z"));
  await page.evaluate((presses) => {
    for (const [key, code] of presses) {
      for (const type of ["keydown", "keyup"]) game.dispatchEvent(new KeyboardEvent(type, { key, code }));
    }
  }, presses);
  await until("a result", async () => (await stored(page, "scores")).length);
});

test("the page's language follows the game's", async (t) => {
  const before = `localStorage["hedgerow/settings.jsonl"] = '{"version":1}\\n{"language":"zh-CN"}'`;
  const { page } = await visit(t, "", { before });
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
});

test("a saved run of mice opens, and a step of it is saved by a worker", async (t) => {
  const { page } = await visit(t, `#play/${ID}`);
  await page.setInputFiles("#picker", new URL("../../lab/tests/fixtures/mice-v1.mazerun", import.meta.url).pathname);
  await addressIs(page, "#lab");
  await press(page, "End", "Control+s");
  const download = page.waitForEvent("download");
  await press(page, ...Array(4).fill("Tab"), "Enter", "Tab", "Enter");
  assert.equal((await download).suggestedFilename(), "maze.pdf");
});
