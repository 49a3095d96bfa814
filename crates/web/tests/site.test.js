// Drives the real page. `.ci/steps/browser` runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  APP, HEDGEROW, PHONE, ROOT, SITE, addressIs, firstResult, frames, newId, press, solution, state, stored, touch, until, visit, walk,
} from "./harness.js";

const ID = newId("--size", "8x8");
const ANY_GAME = /^#play\/([-\w]{11,})$/;

async function assertWon(page, id) {
  const score = await firstResult(page);
  assert.deepEqual([score.id, score.moves], [id, solution(id).length]);
}

test("a game is won by keys, with a reload half way", async (t) => {
  const { page } = await visit(t, `#play/${ID}`);
  const moves = solution(ID);
  await walk(page, moves.splice(0, moves.length / 2));
  await frames(page);
  await page.reload();
  await state(page, "playing");
  await walk(page, moves);
  await assertWon(page, ID);
});

test("a game is won by swipes on a phone, and the page stays still and sharp", async (t) => {
  const { page } = await visit(t, `#${ID.toLowerCase()}`, { device: PHONE });
  await addressIs(page, `#play/${ID}`);
  for (const { dx, dy } of solution(ID).filter((move) => move.isFork)) {
    // Above the maze, since a finger near the mouse would drag it.
    await touch(page, [0, 30, 60].map((far) => [[195 + dx * far, 240 + dy * far]]));
  }
  await assertWon(page, ID);
  await touch(page, [20, 60, 100].map((far) => [[195 - far, 400], [195 + far, 400]]));
  const view = await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, game.width, game.height]);
  assert.deepEqual(view, [0, 0, 1, 780, 1688]);
});

test("a game is won with a gamepad", async (t) => {
  const before = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const id = newId("--size", "4x4");
  const { page } = await visit(t, `#play/${id}`, { before });
  const tilt = (axes) => page.evaluate(async (axes) => {
    pad.axes = axes;
    await new Promise((done) => setTimeout(done, 20));
  }, axes);
  for (const { dx, dy } of solution(id)) {
    await tilt([dx, dy]);
    await tilt([0, 0]);
  }
  const score = await firstResult(page);
  assert.equal(score.id, id);
});

test("a puzzle is made by a worker and won on the page", async (t) => {
  const id = newId("--cat", "--difficulty", "1");
  const { page, requests } = await visit(t, `#play/${id}`);
  await addressIs(page, `#play/${id}`);
  await until("the puzzle", async () => (await stored(page, "game-")).some(({ summary }) => summary.id === id));
  assert.ok(requests.includes(`${ROOT}${APP}/worker.js`));
  for (const move of solution(id)) {
    await (move.dx || move.dy ? walk(page, [move]) : page.keyboard.press("Space"));
  }
  await assertWon(page, id);
});

test("left alone for ten seconds in a game, the page draws no more", async (t) => {
  const before = () => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.drawnAt = performance.now();
      clear.call(this, mask);
    };
  };
  const { page } = await visit(t, `#play/${ID}`, { before });
  await walk(page, solution(ID).slice(0, 2));
  await until("a rest", () => page.evaluate(() => performance.now() - window.drawnAt > 2500));
});

test("the address holds the screen and the maze, both ways", async (t) => {
  const { page } = await visit(t, `#lab/${ID}`);
  await addressIs(page, `#lab/${ID}`);
  await page.keyboard.press("3");
  await addressIs(page, `#print/${ID}`);
  const other = newId("--shape", "hex");
  await page.goto(`${ROOT}#play/${other.toLowerCase()}`);
  await addressIs(page, `#play/${other}`);
});

test("a bad ID leaves a playable game", async (t) => {
  const { page } = await visit(t, "#play/22QF9-X64K9");
  const [, id] = await addressIs(page, ANY_GAME);
  await walk(page, solution(id).slice(0, 1));
  await until("a saved move", async () => (await stored(page, "game-"))[0]?.progress.moves);
});

test("a PDF downloads", async (t) => {
  const { page } = await visit(t, `#print/${ID}`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
  assert.match(download.suggestedFilename(), /\.pdf$/);
  assert.match(readFileSync(await download.path(), "latin1"), /^%PDF-[^]+%%EOF\s*$/);
});

test("a worker makes a book and a film of the lab", async (t) => {
  const { page } = await visit(t, `#lab/${ID}`);
  const saved = async (...keys) => {
    const download = page.waitForEvent("download", { timeout: 120_000 });
    await press(page, ...keys);
    return readFileSync(await (await download).path(), "latin1");
  };
  assert.match(await saved("Control+s", ...Array(7).fill("Tab"), "Enter"), /^GIF89a/);
  await page.goto(`${ROOT}#print/${ID}`);
  await frames(page, 4);
  await page.mouse.click(250, 82);
  await frames(page, 4);
  assert.match(await saved("s"), /\/Count 26\b/);
});

test("files open by picker, drop and paste", async (t) => {
  const { page } = await visit(t, "");
  const [picked, dropped, pasted] = ["hex", "circle", "triangle"].map((shape) => newId("--shape", shape));
  const hedge = (id) => execFileSync(HEDGEROW, ["show", id, "--format", "hedge"], { stdio: "pipe" });

  const picker = page.waitForEvent("filechooser");
  await frames(page);
  await page.keyboard.press("Control+o");
  await (await picker).setFiles({ name: "maze", mimeType: "application/octet-stream", buffer: hedge(picked) });
  await addressIs(page, picked);

  for (const [id, type] of [[dropped, "drop"], [pasted, "paste"]]) {
    await page.evaluate(([bytes, type]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "maze"));
      const Kind = type === "drop" ? DragEvent : ClipboardEvent;
      game.dispatchEvent(new Kind(type, { dataTransfer: data, clipboardData: data, bubbles: true }));
    }, [[...hedge(id)], type]);
    await addressIs(page, id);
  }
});

test("a photo from a phone's camera is checked, and then played on its own picture", async (t) => {
  const { page } = await visit(t, `#play/${ID}`, { device: PHONE });
  const round = newId("--shape", "circle", "--size", "5");
  const buffer = execFileSync(HEDGEROW, ["show", round, "--format", "png"], { stdio: "pipe" });
  await page.locator("input[capture=environment]").setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });
  await addressIs(page, /^#correct$/);
  await press(page, "Enter");
  await addressIs(page, /^#play\/saved\/game-/);
  await press(page, "m");
  await until("a move", async () => (await stored(page, "game-")).some(({ summary }) => summary.moves > 0));
});

test("long work leaves the page alive, and can be cancelled", async (t) => {
  const { page } = await visit(t, `#play/${ID}`);
  const slow = "28Z5C-QCZ5-CQC22-2294"; // aldous-broder, 9000x9000
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate((id) => (location.hash = id), slow)]);
  await frames(page, 15);
  await Promise.all([worker.waitForEvent("close"), page.keyboard.press("Escape")]);
  await addressIs(page, `#play/${ID}`);
});

for (const [trouble, before] of Object.entries({
  blocked: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied"); } })`,
  full: `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`,
})) {
  test(`the game goes on when storage is ${trouble}`, async (t) => {
    const { page } = await visit(t, `#play/${ID}`, { before });
    await walk(page, solution(ID).slice(0, 3));
    await until("the next maze", async () => {
      await page.keyboard.press("n");
      return !(await page.evaluate(() => location.hash)).includes(ID);
    });
  });
}

test("a browser without WebGL gets a plain message", async (t) => {
  const before = "HTMLCanvasElement.prototype.getContext = () => null";
  const { page } = await visit(t, "", { before, wanted: "no-webgl" });
  assert.match(await page.locator("#cover").innerText(), /^Hedgerow\s+Hedgerow draws with WebGL/);
});

test("the site carries the notices of its crates and fonts", () => {
  const notices = readFileSync(join(SITE, "licences.txt"), "utf8");
  for (const part of ["\neframe v", "\nkrilla v", "\nresvg v", "SIL OPEN FONT LICENSE", "The Inter Project"]) {
    assert.ok(notices.includes(part), part);
  }
});

test("the first frame needs at most 3 MB gzipped", async (t) => {
  const { requests } = await visit(t, "");
  // The emoji are asked for once the first frame is on show.
  const afterwards = await until("the emoji", () => requests.findIndex((url) => url.endsWith("emoji.ttf")) + 1);
  const names = new Set(requests.slice(0, afterwards - 1).map((url) => url.slice(ROOT.length) || "index.html"));
  const bytes = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  t.diagnostic(`${bytes} bytes in ${names.size} files`);
  assert.ok(names.has(`${APP}/hedgerow_bg.wasm`) && bytes <= 3_000_000);
});

test("the catalogue of IDs gives the same mazes as the native build", async (t) => {
  const { page } = await visit(t, "");
  const catalogue = readFileSync(new URL("../../maze/tests/catalogue.txt", import.meta.url), "utf8");
  const lines = catalogue.match(/^\w.*/gm).map((line) => line.split(/\s+/).slice(0, 3).join(" "));
  const found = await page.evaluate(async ([lines, app]) => {
    const { describeMaze } = await import(`./${app}/hedgerow.js`);
    return lines.map((line) => line.split(" ")[0]).map((id) => `${id} ${describeMaze(id)}`);
  }, [lines, APP]);
  assert.deepEqual(found, lines);
});
