// Files in, by picker, drop or paste, and out as downloads.

/** @typedef {import("./hedgerow.js").Page} Page */

/** A file is copied on its way to a worker, and WebAssembly has little memory to spare. */
const MOST_MEGABYTES = 256;
const DOWNLOAD_PATIENCE_MS = 60_000;

/**
 * @param {File} file
 * @returns {boolean}
 */
function isTooLarge(file) {
  return file.size > MOST_MEGABYTES * 2 ** 20;
}

/**
 * @param {Page} page
 * @param {File} file
 * @returns {Promise<void>}
 */
async function open(page, file) {
  if (isTooLarge(file)) {
    return page.complain("browser-file-too-large");
  }
  await file.arrayBuffer().then(
    (buffer) => page.open(new Uint8Array(buffer)),
    (error) => page.complain(error.message),
  );
}

/**
 * The window itself takes pasted text and dropped files. This takes what it would miss or choke on.
 * @param {Page} page
 * @returns {void}
 */
export function listenForFiles(page) {
  /** @type {(event: Event, file: File) => void} */
  const take = (event, file) => {
    event.preventDefault();
    event.stopPropagation();
    open(page, file);
  };
  /** @type {(event: ClipboardEvent) => void} */
  const onPaste = (event) => {
    const file = event.clipboardData?.files[0];
    if (file) take(event, file);
  };
  /** @type {(event: DragEvent) => void} */
  const onDrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file && isTooLarge(file)) take(event, file);
  };
  addEventListener("paste", onPaste, { capture: true });
  addEventListener("drop", onDrop, { capture: true });
}

/**
 * @param {Page} page
 * @returns {void}
 */
export function pickFile(page) {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => input.files[0] && open(page, input.files[0]));
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {void}
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MS);
}
