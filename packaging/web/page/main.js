// Starts the game, and gives it what it asks of the browser. src/web/host.rs declares the other side.

/** The page before the game changes it, which is the template of the pages that it makes. */
const pageAsLoaded = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/* exported host */
/**
 * It is filled in once the game has started.
 * @type {Record<string, (...args: any[]) => unknown>}
 */
const host = {
  now: () => performance.now(),
  unixTime: () => Date.now(),
  download,
  ownPage: () => `<!doctype html>\n${pageAsLoaded.outerHTML}\n`,
  wakeSpeaker: () => false,
};

/** @param {string} text */
function showMessage(text) {
  const message = /** @type {HTMLElement} */ (document.getElementById("message"));
  message.textContent = text;
  message.hidden = text === "";
}

/**
 * Reads data that the page carries. It is gzipped, and written in base 85 with the characters from # to x,
 * less the < that could end its element.
 * @param {string} id
 */
async function embedded(id) {
  const text = new TextEncoder().encode(document.getElementById(id)?.textContent ?? "");
  if (text.length === 0) return undefined;
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let word = 0; word < text.length / 5; word++) {
    let value = 0;
    for (let at = word * 5; at < word * 5 + 5; at++)
      value = value * 85 + text[at] - (text[at] > 60 ? 36 : 35);
    words.setUint32(word * 4, value);
  }
  // The first word is the length, since the last may be padded.
  const gzipped = new Blob([new Uint8Array(words.buffer, 4, words.getUint32(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * What packaging/web/bundle/src/lib.rs exports.
 * @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, unpack(): number }} Unpacker
 */

/** Gives the game's WebAssembly, which the page carries packed with LZMA. */
async function unpackGame() {
  const [code, packed] = await Promise.all([embedded("unpacker"), embedded("game")]);
  if (!code || !packed) throw new Error("the page is incomplete");
  const unpacker = /** @type {Unpacker} */ ((await WebAssembly.instantiate(code)).instance.exports);
  /** @param {number} length */
  const buffer = (length) => {
    // This may grow the memory, which replaces its buffer.
    const start = unpacker.buffer(length);
    return new Uint8Array(unpacker.memory.buffer, start, length);
  };
  buffer(packed.byteLength).set(new Uint8Array(packed));
  return buffer(unpacker.unpack());
}

/**
 * The game hears of a change from `fullscreenchange`, and of a refusal from here. An iPhone lacks these methods.
 * @param {boolean} on
 * @param {wasm_bindgen.Page} page
 * @param {Display} display
 */
async function setFullscreen(on, page, display) {
  try {
    // The game is still running when it asks, and can't be answered until it has returned.
    await Promise.resolve();
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    page.set_fullscreen(Boolean(document.fullscreenElement));
    display.refresh();
  }
}

/**
 * @param {wasm_bindgen.Page} page
 * @param {Display} display
 */
function followWindow(page, display) {
  const onFocusChange = () => {
    page.set_focus(document.hasFocus() && !document.hidden);
    display.refresh();
  };
  addEventListener("focus", onFocusChange);
  addEventListener("blur", onFocusChange);
  document.addEventListener("visibilitychange", onFocusChange);
  document.addEventListener("fullscreenchange", () => {
    page.set_fullscreen(document.fullscreenElement !== null);
    display.refresh();
  });
  addEventListener("beforeunload", (event) => page.has_unsaved_work() && event.preventDefault());
  addEventListener("pagehide", () => {
    page.shut_down();
    storage.unlockAll();
  });
  // The game has shut down, so a page that the browser brings back from its cache starts afresh.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

async function main() {
  showMessage("");
  const [game, pack] = await Promise.all([unpackGame(), embedded("pack")]);
  const { memory } = await wasm_bindgen({ module_or_path: game });
  const address = location.protocol.startsWith("http") ? location.href.split("#")[0] : "";
  const hasLink = location.hash.length > 1;
  const page = new wasm_bindgen.Page(storage.isAllowed(), address, pack && new Uint8Array(pack), hasLink);
  const speaker = new Speaker(page);
  host.wakeSpeaker = () => speaker.wake();
  host.setFullscreen = (on) => void setFullscreen(on, page, display);
  host.chooseFiles = () => chooseFiles(page, display);
  host.askForLink = () => setTimeout(() => askForLink(page, display));
  host.copy = (text) => void copyText(text, page, display);
  page.set_touch(isPhone());
  const display = new Display(page, memory);
  for (const listen of [
    listenToKeys,
    listenToMouse,
    listenToTouches,
    listenToGamepads,
    listenForFiles,
    followWindow,
  ]) {
    listen(page, display);
  }
  performance.mark("first-frame");
  Object.assign(window, { glotonaCaptions: () => page.captions() });
}

addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    showMessage(
      "Glotona has stopped because of a bug, or for lack of memory. Reload the page to start it again.",
    );
  }
});
main().catch((error) => showMessage(`Glotona could not start in this browser: ${error}`));
