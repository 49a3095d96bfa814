// Loads the game, and ties the page's events to it.

import { listenForPastes } from "./clipboard.js";
import { listenForFiles } from "./files.js";
import { listenForGamepads } from "./gamepads.js";
import init, { Page } from "./hedgerow.js";
import { Host, PREFIX } from "./host.js";
import { load } from "./load.js";
import { keepForOffline } from "./offline.js";

/** Of any player: all but the first have their number in front, as in `player-2.scores.jsonl`. */
const RESULTS_OR_NAME = /[/.](scores|player)\.jsonl$/;

/**
 * @param {"playing" | "no-webgl" | "not-loaded" | "crashed"} state
 * @param {unknown} [cause]
 * @returns {void}
 */
function show(state, cause = "") {
  document.body.dataset.state = state;
  document.getElementById("detail").textContent = String(cause);
}

/** @returns {boolean} */
function hasWebGl() {
  const probe = document.createElement("canvas");
  const context = probe.getContext("webgl2") ?? probe.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * @param {Page} page
 * @param {Host} host
 * @param {HTMLCanvasElement} canvas
 * @returns {void}
 */
function listen(page, host, canvas) {
  addEventListener("hashchange", () => {
    page.go(location.hash.slice(1));
    host.restoreAddress();
  });
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", () => page.save());
  addEventListener("pagehide", () => page.save());
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && RESULTS_OR_NAME.test(key) && page.storeChanged());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) show("crashed", error);
  });
  canvas.addEventListener("webglcontextlost", () => {
    page.save();
    show("crashed", "WebGL");
  });
  // eframe would take a finger's pointerdown for a mouse's, a frame before it hears of the touch.
  /** @type {(event: PointerEvent) => void} */
  const leaveToTouchEvents = (event) => {
    if (event.pointerType === "touch") event.stopPropagation();
  };
  addEventListener("pointerdown", leaveToTouchEvents, { capture: true });
  listenForFiles(page);
  listenForGamepads(page);
  listenForPastes(page, canvas);
}

/**
 * An emulated phone can report CSS pixels as device pixels. Without that report, eframe works the
 * size out from the pixel ratio.
 * @param {HTMLCanvasElement} canvas
 * @returns {void}
 */
function distrustWrongPixelCounts(canvas) {
  new ResizeObserver(([entry]) => {
    const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
    if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
      delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
    }
  }).observe(canvas);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function fetchEmoji(page) {
  const response = await fetch(new URL("emoji.ttf", import.meta.url));
  if (response.ok) page.lendEmoji(new Uint8Array(await response.arrayBuffer()));
}

/** @returns {Promise<void>} */
async function start() {
  document.documentElement.lang = navigator.language.startsWith("zh") ? "zh-CN" : "en";
  if (!hasWebGl()) return show("no-webgl");
  await init({ module_or_path: await load("hedgerow_bg.wasm") });

  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
  distrustWrongPixelCounts(canvas);
  const address = location.hash.slice(1);
  const host = new Host();
  const page = await Page.start(canvas, host);
  host.page = page;
  page.go(address);
  listen(page, host, canvas);
  canvas.focus();
  await host.firstFrame;
  show("playing");
  keepForOffline(page);
  // Without them a preview lacks the little pictures of a maze's ends. A saved file still has them.
  fetchEmoji(page).catch(() => {});
}

start().catch((error) => show("not-loaded", error));
