// What a frame of the lab costs the page with four lanes: `node --test lab-frames.js`, with the
// variables that .ci/steps/browser sets. It is a benchmark, so it asserts no time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HEDGEROW, frames, hedgerow, until, visit } from "./harness.js";

const FRAMES = 120;
// The processor time of the page's own callbacks, without that of the renderer.
const before = `{
  const ask = requestAnimationFrame;
  window.costs = [];
  window.requestAnimationFrame = (draw) => ask((time) => {
    const began = performance.now();
    draw(time);
    if (!String(draw).includes("[native code]")) costs.push(performance.now() - began);
  });
}`;

async function measure(page, between) {
  await page.evaluate(() => (costs.length = 0));
  await until("enough frames", async () => (await between(), page.evaluate((n) => costs.length >= n, FRAMES)));
  const costs = (await page.evaluate(() => costs)).sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => costs[Math.floor(costs.length * share)].toFixed(1)).join(" / ");
}

for (const options of (process.env.MAZES ?? "--size 50;--size 500;--size 1024;--size 1024 --braid 0.5").split(";")) {
  test(options, async (t) => {
    assert.ok(HEDGEROW);
    const file = `${process.env.TMPDIR ?? "/tmp"}/lab-frames-${process.pid}.mazerun`;
    t.after(async () => (await import("node:fs/promises")).rm(file));
    hedgerow("lab", ...options.split(" "), "--seed", "7", "--search", "bfs,astar,dfs,bidirectional", "-o", file);
    const { page } = await visit(t, "#lab", { device: { viewport: { width: 1280, height: 800 } }, before });
    await page.setInputFiles("#picker", file);
    await page.mouse.move(5, 400);
    await frames(page, 40);
    await page.keyboard.press("Space");
    const playing = await measure(page, () => frames(page, 5));
    await page.keyboard.press("Home");
    await page.mouse.click(600, 767);
    await page.keyboard.press("Escape");
    await frames(page, 10);
    let nudges = 0;
    const paused = await measure(page, () => page.mouse.move(5, 400 + (nudges++ % 2)));
    const back = await measure(page, () => page.keyboard.press("Shift+ArrowLeft"));
    if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${options}.png` });
    console.log(`${options}: playing ${playing}, paused ${paused}, stepping back ${back} ms (median / 95th)`);
  });
}
