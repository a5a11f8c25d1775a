// Opens the built page in headless Chromium, and reads and drives it as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, before } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const target = path.resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target");
export const PAGE = process.env.GLOTONA_PAGE ?? path.join(target, "dist/glotona.html");
const NATIVE = process.env.GLOTONA ?? path.join(target, "debug/glotona");
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
export const scratch = mkdtempSync(path.join(tmpdir(), "glotona-web-"));

let browser;
before(async () => {
  const places = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? places.find(existsSync) });
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Runs the native game in the scratch folder, and returns what it prints. */
export function native(args, input = "") {
  const env = { ...process.env, GLOTONA_HOME: path.join(scratch, "home") };
  return execFileSync(NATIVE, args, { cwd: scratch, env, input, encoding: "utf8" });
}

export function scratchFile(name, content) {
  writeFileSync(path.join(scratch, name), content);
  return path.join(scratch, name);
}

/** A browser profile of its own. The script runs in each page before the game does. */
export async function newProfile(options = {}, script = undefined) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  if (script) await context.addInitScript(script);
  return context;
}

export class Game {
  static async open(profile, { file = PAGE, fragment = "", isUntouched = false } = {}) {
    const game = new Game();
    game.page = await profile.newPage();
    game.errors = [];
    game.requests = [];
    game.page.on("pageerror", (error) => game.errors.push(error.message));
    game.page.on("request", (request) => game.requests.push(request.url()));
    await game.page.goto(pathToFileURL(file).href + fragment);
    await game.page.waitForFunction(() => window.glotonaCaptions);
    if (!fragment && !isUntouched) await game.leaveFirstLevel();
    return game;
  }

  /** Goes back to the title, if a first launch has led into the Adventure. */
  async leaveFirstLevel() {
    const isLoading = async () => /^$|Loading…|Finding the best score…/.test(await this.text());
    while (await isLoading()) await this.page.waitForTimeout(50);
    if (!/· {2}1 of \d/.test(await this.text())) return;
    // A key would make a phone's screens those of a keyboard.
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const screen of ["World 1", "Make levels"]) {
      await (hasTouch ? this.tap("Back") : this.keys("Escape"));
      await this.expect(screen);
    }
  }

  /** Opens the page in a profile of its own, whose local storage holds these items. */
  static async withStorage(items) {
    const profile = await newProfile();
    await profile.addInitScript((items) => localStorage.length || Object.assign(localStorage, items), items);
    return Game.open(profile);
  }

  async captions() {
    const lines = (await this.page.evaluate(() => window.glotonaCaptions())).split("\n").slice(0, -1);
    return lines
      .map((line) => line.match(/^(-?\d+) (-?\d+) (.*)$/))
      .map(([, x, y, text]) => ({ x: +x, y: +y, text }));
  }

  async text() {
    return (await this.captions()).map(({ text }) => text).join("\n");
  }

  /** Waits for a caption that holds this text, and returns it. One that is exactly the text is preferred. */
  async expect(text) {
    for (let tries = 0; tries < 400; tries++) {
      assert.deepEqual(this.errors, []);
      const captions = await this.captions();
      const found =
        captions.findLast((it) => it.text === text) ?? captions.findLast((it) => it.text.includes(text));
      if (found) return found;
      await this.page.waitForTimeout(50);
    }
    assert.fail(`"${text}" is not on the screen:\n${await this.text()}`);
  }

  /** Waits for text that may run over several captions, each on a line of its own. */
  async expectText(text) {
    for (let tries = 0; tries < 400 && !(await this.text()).includes(text); tries++) {
      await this.page.waitForTimeout(50);
    }
    assert.ok((await this.text()).includes(text), `"${text}" is not on the screen:\n${await this.text()}`);
  }

  /** The point of the page at which a caption shows. */
  async pointOf(text) {
    return this.page.evaluate(
      ({ x, y }) => {
        const canvas = document.querySelector("canvas");
        const { left, top, width } = canvas.getBoundingClientRect();
        return [left + ((x + 0.5) * width) / canvas.width, top + ((y + 0.5) * width) / canvas.width];
      },
      await this.expect(text),
    );
  }

  async click(text) {
    await this.page.mouse.click(...(await this.pointOf(text)));
  }

  async tap(text) {
    await this.page.touchscreen.tap(...(await this.pointOf(text)));
  }

  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
  }

  /** Puts a finger down and moves it. It stays down until `lift`. */
  async drag([x, y], [across, down]) {
    this.touchscreen ??= await this.page.context().newCDPSession(this.page);
    await this.touchscreen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const part of [0.3, 0.6, 1]) {
      const touchPoints = [{ x: x + across * part, y: y + down * part }];
      await this.touchscreen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
  }

  async lift() {
    await this.touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Drops files on the page. Each is a name and its bytes or text. */
  async drop(files) {
    const listed = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
    await this.page.evaluate((listed) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of listed) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, listed);
  }

  /** A file of the user's folder, once the game has written it. */
  async stored(name) {
    const found = await this.page.waitForFunction(
      (key) => localStorage.getItem(key),
      `glotona:file:/glotona/${name}`,
    );
    return Buffer.from(await found.jsonValue(), "latin1");
  }
}
