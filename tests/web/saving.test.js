import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { DESKTOP, visit } from "./driver.js";

const SAVE = "hoard/save.ron";
const desktopSave = await readFile(new URL("../saves/v1.ron", import.meta.url), "utf8");

const stored = (app, key) => app.page.evaluate((key) => localStorage.getItem(key), key);

async function reloadWith(app, save) {
  await app.page.evaluate(([key, save]) => localStorage.setItem(key, save), [SAVE, save]);
  await app.reload();
}

async function importFile(app, text) {
  await app.page.keyboard.press("PageDown");
  const asked = app.page.waitForEvent("filechooser");
  await app.click("Import a save");
  await (await asked).setFiles({ name: "save.ron", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a desktop's save opens from local storage", async (t) => {
  const app = await visit(t);
  await reloadWith(app, desktopSave);
  await app.shows("The piles", "9 and 14");
  await app.click("Records");
  await app.shows("Small best score", 89);
});

test("a damaged save is kept and the last good copy opens; a newer one is left alone", async (t) => {
  const app = await visit(t);
  const score = await app.win();
  await reloadWith(app, "(version: 2, sett");
  await app.says("is kept as save.damaged-1.ron");
  await app.shows("Best", score);
  assert.equal(await stored(app, "hoard/save.damaged-1.ron"), "(version: 2, sett");
  await reloadWith(app, "(version: 99)");
  await app.says("Not saving: the save is from a newer Hoard");
  await app.click("Piles: Large");
  assert.equal(await stored(app, SAVE), "(version: 99)");
});

const obstacles = {
  "this browser blocks storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  "this browser’s storage is full": () => {
    for (let size = 1 << 24; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // Try half as much.
      }
    }
  },
};
for (const [cause, obstruct] of Object.entries(obstacles)) {
  test(`when ${cause}, it says so and a whole game can be played`, async (t) => {
    const app = await visit(t, "", DESKTOP, (browser) => browser.addInitScript(obstruct));
    await app.says(`Not saving: ${cause}.`);
    await app.shows("Best", await app.win());
  });
}

test("two tabs add up their records", async (t) => {
  const first = await visit(t);
  const second = await first.anotherTab();
  await second.click("Piles: Medium");
  const medium = await second.win();
  await first.page.bringToFront();
  const small = await first.win();
  await second.page.bringToFront();
  await second.click("Records");
  for (let look = 0; look < 2; look++) {
    await second.shows("Small best score", small);
    await second.shows("Medium best score", medium);
    await second.shows("Small wins", 1);
    await second.reload();
  }
});

test("records move between devices by export and import, and are counted once", async (t) => {
  const [home, school] = [await visit(t), await visit(t)];
  for (const app of [home, school]) {
    await app.win();
    await app.click("Settings");
    await app.page.keyboard.press("End");
  }
  const downloaded = home.page.waitForEvent("download");
  await home.click("Export the save");
  const download = await downloaded;
  assert.equal(download.suggestedFilename(), "hoard-save.ron");
  const exported = await readFile(await download.path(), "utf8");

  for (const [file, news] of [
    [exported, "Imported 1 win and 0 losses."],
    [exported, "That save holds nothing new."],
    [Buffer.from(`\ufeff${desktopSave}`, "utf16le"), "Imported 6 wins and 1 loss."],
    [Buffer.from(`// café\n${desktopSave}`, "latin1"), "That save holds nothing new."],
    ["name,score", "Not imported: that file is not a whole Hoard save"],
    [desktopSave + " ".repeat(1 << 22), "larger than 1 MiB"],
  ]) {
    await importFile(school, file);
    await school.says(news);
  }
  await school.reload();
  await school.click("Records");
  await school.shows("Small wins", 6);
});

test("a save can be dropped on the page", async (t) => {
  const app = await visit(t);
  const dataTransfer = await app.page.evaluateHandle((save) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([save], "save.ron"));
    return transfer;
  }, desktopSave);
  await app.page.dispatchEvent("#table", "drop", { dataTransfer });
  await app.shows("Best", 89);
});
