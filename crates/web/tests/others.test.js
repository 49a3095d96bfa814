// The page's main paths in Firefox and WebKit, through WebDriver. They need a display, and a sound server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Builder, By, Key } from "selenium-webdriver";
import { ROOT, hedgerow, host, newId, solution, until } from "./site.js";

const ID = newId("--size", "8x8");
const BROWSERS = {
  Firefox: (folder) => ({
    driver: process.env.GECKODRIVER,
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        prefs: { "browser.download.folderList": 2, "browser.download.dir": folder, "pdfjs.disabled": true, "browser.download.alwaysOpenPanel": false },
      },
    },
  }),
  WebKit: () => ({ driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } }),
};

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function launch(t, name, folder) {
  const [{ driver, capabilities }, port] = [BROWSERS[name](folder), await freePort()];
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore", detached: true });
  const address = `http://127.0.0.1:${port}`;
  let browser;
  t.after(async () => {
    await browser?.quit().catch(() => {});
    process.kill(-server.pid);
  });
  await until("the driver", () => fetch(`${address}/status`).catch(() => false));
  browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  return browser;
}

/** Notes script errors, the peak of each sound, and each download. */
function eavesdrop() {
  window.seen = { errors: [], peaks: [], downloads: [] };
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (time) {
    const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
    this.addEventListener("ended", () => seen.peaks.push(peak));
    start.call(this, time);
  };
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => seen.downloads.push(text.slice(0, 5) + text.trim().slice(-5)));
    return createObjectURL(blob);
  };
}

for (const name of Object.keys(BROWSERS)) {
  test(name, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "hedgerow-"));
    t.after(() => rmSync(folder, { recursive: true }));
    t.after(() => (host.isDown = false));
    const browser = await launch(t, name, folder);
    const ask = (expression) => browser.executeScript(`return ${expression}`);
    const holds = (expression) => until(expression, () => ask(expression));
    const frames = () => browser.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())));
    const press = async (key) => {
      await browser.actions().keyDown(key).keyUp(key).perform();
      await frames();
    };
    const walk = async (moves) => {
      for (const { dx, dy } of moves) await press(dx ? (dx > 0 ? Key.ARROW_RIGHT : "a") : dy > 0 ? Key.ARROW_DOWN : "w");
    };
    const load = async (go) => {
      assert.deepEqual(await ask("window.seen?.errors ?? []"), []);
      await go();
      assert.equal(await holds("document.body.dataset.state !== 'loading' && document.body.dataset.state"), "playing");
      await browser.executeScript(eavesdrop);
      await frames();
    };
    // Firefox's driver reloads as with Shift held, which goes round the service worker.
    const reload = async () => {
      await ask("document.body.dataset.state = 'loading', setTimeout(() => location.reload())");
      await until("the new page", () => ask("!window.seen && !!document.body").catch(() => false));
    };
    const savePdf = async () => {
      await press("3");
      await holds("location.hash.startsWith('#print')");
      await press("s");
      assert.equal(await holds("seen.downloads.pop()"), "%PDF-%%EOF");
    };
    const photograph = async (what) => {
      if (!process.env.PICTURES) return;
      writeFileSync(join(process.env.PICTURES, `${name}-${what}.png`), await browser.takeScreenshot(), "base64");
    };

    await load(() => browser.get(`${ROOT}#play/${ID}`));

    await t.test("a move is heard", async () => {
      // Sounds are dropped until the device has started. Up is a wall.
      await until("a bump", async () => (await press(Key.ARROW_UP), ask("seen.peaks.some((peak) => peak > 0.01)")));
      await walk(solution(ID).slice(0, 6));
      await photograph("play");
    });

    await t.test("the game goes on after a reload, and is won", async () => {
      await load(reload);
      await walk(solution(ID).slice(6));
      const score = JSON.parse(await holds("localStorage['hedgerow/scores.jsonl']?.split('\\n')[1]"));
      assert.deepEqual([score.id, score.moves], [ID, solution(ID).length]);
    });

    await t.test("a file opens", async () => {
      const [id, file] = [newId("--shape", "hex"), join(folder, "maze.hedge")];
      hedgerow("show", id, "-o", file);
      await ask("picker.hidden = false");
      await browser.findElement(By.id("picker")).sendKeys(file);
      await ask("picker.hidden = true, game.focus()");
      await holds(`location.hash.endsWith('${id}')`);
    });

    await t.test("with no network, it loads and saves a PDF", async () => {
      await holds("!!navigator.serviceWorker.controller");
      host.isDown = true;
      await load(reload);
      await savePdf();
      await photograph("print");
      // WebKit's test browser asks a person where to put a download.
      if (name === "Firefox") {
        const isPdf = (file) => file.endsWith(".pdf") && readFileSync(join(folder, file), "latin1").includes("%%EOF");
        await until("the file", () => readdirSync(folder).some(isPdf));
      }
      assert.deepEqual(await ask("seen.errors"), []);
    });
  });
}
