// Pages with levels in them, made by the command and by the page itself.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Game, native, newProfile, PAGE, scratch, scratchFile } from "./browser.mjs";
import { CORRIDOR, playUntil } from "./levels.mjs";

const TITLE = `</title><img src=x>&amp;"`;

/** Going right leads through a warp to the only egg. */
const WARP_PUZZLE = "#######\n#o@A#.#\n#..#A1#\n#.....#\n#######\n";

function makePage() {
  mkdirSync(path.join(scratch, "caves"), { recursive: true });
  scratchFile("caves/pack.toml", `title = '${TITLE}'\n`);
  scratchFile("caves/a.txt", WARP_PUZZLE);
  scratchFile("caves/a.toml", 'name = "</script>"\n');
  for (const [name, text] of Object.entries(CORRIDOR)) scratchFile(`caves/${name}`, text);
  native(["page", "caves", "-o", "caves.html", "--template", PAGE]);
  return path.join(scratch, "caves.html");
}

async function openWithLevels(file) {
  const game = await Game.open(await newProfile(), { file, isUntouched: true });
  await game.expect("</script>");
  assert.equal(await game.page.title(), TITLE);
  assert.equal(await game.page.locator("img").count(), 0);
  assert.equal(await game.page.evaluate(() => document.compatMode), "CSS1Compat");
  return game;
}

async function solvePuzzle(game) {
  await game.keys("Enter");
  await game.expect("Undo");
  await game.keys("ArrowRight");
  await playUntil(game, "Solved");
}

test("a page made by the command opens with its levels, and its title stays text", async () => {
  await solvePuzzle(await openWithLevels(makePage()));
});

test("a page makes a page, which opens with its levels and is a template too", async () => {
  const game = await openWithLevels(makePage());
  const started = game.page.waitForEvent("download");
  await game.click("Web page");
  const download = await started;
  assert.match(download.suggestedFilename(), /^[\w-]+\.html$/);
  const file = path.join(scratch, "downloaded.html");
  await download.saveAs(file);
  await solvePuzzle(await openWithLevels(file));

  native(["page", "caves", "-o", file, "--template", file]);
  await openWithLevels(file);
});

test("a page's own levels stay on its title, and are not said to be at risk", async () => {
  const game = await openWithLevels(makePage());
  await game.keys("Escape");
  await game.click("My levels");
  await game.expect("Back");
  assert.doesNotMatch(await game.text(), /not kept/);
  await game.keys("Escape");
  await game.click("This page's levels");
  await game.expect("</script>");
  await solvePuzzle(game);
});
