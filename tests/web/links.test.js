import assert from "node:assert/strict";
import { test } from "node:test";

import readQr from "jsqr";

import { DESKTOP, PHONE, eventually, visit } from "./driver.js";

const allowClipboard = (browser) => browser.grantPermissions(["clipboard-read", "clipboard-write"]);
const hasAddress = (app, fragment) => eventually(() => assert.equal(app.page.url(), app.host.url + fragment));

test("a fragment opens its game, also when it changes in an open tab", async (t) => {
  const app = await visit(t, "#9,14");
  await app.shows("The piles", "9 and 14");
  await app.page.evaluate(() => (window.sameDocument = true));
  await app.click("Help");
  await app.page.goto(`${app.host.url}#11 15: l2 r1`);
  await app.says("The machine took 1 from the right pile, leaving 9 and 14.");
  await app.page.goto(`${app.host.url}#11,15&first=machine`);
  await app.says("The machine took 5 from both piles, leaving 6 and 10.");
  await app.page.goBack();
  await app.shows("The piles", "9 and 14");
  assert(await app.page.evaluate(() => window.sameDocument));
});

test("the address follows a custom game, so a reload carries on and the link starts again", async (t) => {
  const app = await visit(t, "#9,14&first=player1");
  await app.type("l1\nr1\n");
  await app.click("Undo");
  await hasAddress(app, "#9,14/L1&first=player1");
  await app.reload();
  await app.click("More ways to play");
  await app.click("Redo");
  await app.shows("The piles", "8 and 13");
  await app.open("#9,14&first=player1");
  await app.shows("The piles", "9 and 14");
  await app.click("Piles: Small");
  await hasAddress(app, "");
  await app.reload();
  await app.shows("Score", 0);
});

test("a bad fragment is told its fault, and stays text", async (t) => {
  const app = await visit(t, "#9,14/L10");
  await app.says("The link could not be opened.");
  await app.says("the left pile has only 9");
  await app.shows("Score", 0);
  await app.open("#<img src=x>");
  await app.says("“img” is not a number of coins");
  assert.equal(await app.page.locator("img").count(), 0);
});

for (const [page, hideClipboard] of [["secure", false], ["plain http", true]]) {
  test(`on a ${page} page, Copy link gives an address that opens the same game`, async (t) => {
    const app = await visit(t, "?from=chat#11,15/L2&first=player2", DESKTOP, allowClipboard);
    await app.page.evaluate((hide) => {
      window.clipboard = navigator.clipboard;
      if (hide) delete Navigator.prototype.clipboard;
    }, hideClipboard);
    await app.click("More ways to play");
    await app.click("Game code");
    await app.click("Copy link");
    await app.says("The link to this game is copied.");
    const fragment = "#11,15/L2&first=player2";
    await eventually(async () =>
      assert.equal(await app.page.evaluate(() => window.clipboard.readText()), app.host.url + fragment),
    );
    await app.type("l1\n");
    await app.says("Player 1 took 1 from the left pile");
    const pupil = await app.anotherTab(fragment);
    await pupil.says("Player 2 took 2 from the left pile, leaving 9 and 15.");
  });
}

test("a link can be pasted with the button", async (t) => {
  const app = await visit(t, "", PHONE, allowClipboard);
  await app.page.evaluate(() => navigator.clipboard.writeText("https://example.org/#5,20"));
  for (const name of ["More ways to play", "Game code", "Paste", "Open"]) await app.click(name);
  await app.shows("The piles", "5 and 20");
});

test("the QR code fills a projector, and scans as the link", async (t) => {
  const app = await visit(t, "#9,14", { width: 1920, height: 1080, scale: 1 });
  await app.click("More ways to play");
  await app.click("Game code");
  await app.click("QR code");
  await app.says("Scan to play from 9 and 14.");
  const code = await eventually(async () => {
    const { data, width, height } = await app.picture();
    return readQr(new Uint8ClampedArray(data), width, height) ?? assert.fail("nothing scans");
  });
  assert.equal(code.data, `${app.host.url}#9,14`);
  assert(code.location.bottomLeftCorner.y - code.location.topLeftCorner.y > 0.7 * 1080);
});
