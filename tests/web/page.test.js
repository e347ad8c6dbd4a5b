import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, eventually, visit } from "./driver.js";

const isOn = (app, tab) =>
  eventually(async () => assert.equal(await app.widget(tab).getAttribute("aria-selected"), "true"));
const isGone = (app, name) => app.widget(name).waitFor({ state: "detached" });
const depth = (app, steps) =>
  eventually(async () => assert.equal(await app.page.evaluate(() => history.state.depth), steps));

test("Back closes a dialog and a lesson, steps through the tabs, and then leaves", async (t) => {
  const app = await visit(t, "", PHONE);
  for (const name of ["Records", "Learn", "Lesson 2: Two gifts", "Help"]) await app.click(name);
  await depth(app, 4);
  await app.page.goBack();
  await isGone(app, "Close");
  await app.widget("Back to the road").waitFor();
  await app.page.goBack();
  await isGone(app, "Back to the road");
  for (const tab of ["Learn", "Records", "Play"]) {
    await isOn(app, tab);
    await app.page.goBack();
  }
  await eventually(() => assert.equal(app.page.url(), "about:blank"));
});

test("Back from a reloaded review keeps the game, and a closed dialog leaves no step", async (t) => {
  const app = await visit(t, "#3,3");
  await app.click("Help");
  await app.click("Close");
  await depth(app, 0);
  await app.type("b3\n");
  await app.shows("Turn", "Over");
  await app.type("v");
  await app.widget("Close the review").waitFor();
  await app.reload();
  await app.widget("Close the review").waitFor();
  await app.page.goBack();
  await app.shows("Turn", "Over");
  assert.equal(app.page.url(), `${app.host.url}#3,3/B3`);
});

test("the browser keeps its zoom, except for the wheel on the Map", async (t) => {
  const heights = [];
  for (const scale of [1, 1.25]) {
    const app = await visit(t, "", { width: 1920 / scale, height: 1080 / scale, scale });
    heights.push((await app.widget("Hint").boundingBox()).height);
  }
  assert.deepEqual(heights, [44, 44]);

  const app = await visit(t);
  const browserZooms = () =>
    app.page.locator("#table").evaluate((canvas) =>
      canvas.dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, deltaY: -100, bubbles: true, cancelable: true })),
    );
  assert.equal(await browserZooms(), true);
  await app.click("Map");
  await isOn(app, "Map");
  assert.equal(await browserZooms(), false);
});

test("the system's wish for less motion is followed, and sliders tell their limits", async (t) => {
  const app = await visit(t);
  await app.click("Settings");
  await app.widget("Reduce motion").waitFor();
  await app.page.emulateMedia({ reducedMotion: "reduce" });
  await app.page.locator("#mirror").getByText("Motion is reduced, as your system asks.").waitFor();
  await app.type("c");
  const limits = ["min", "max"].map((end) => app.widget("Left pile").getAttribute(`aria-value${end}`));
  assert.deepEqual(await Promise.all(limits), ["0", "99"]);
});

test("Ctrl+V opens a code, and asks nothing", async (t) => {
  const app = await visit(t, "", DESKTOP, (browser) => browser.grantPermissions(["clipboard-write"]));
  const asked = [];
  app.page.on("dialog", (dialog) => {
    asked.push(dialog.message());
    return dialog.dismiss();
  });
  await app.page.evaluate(() => navigator.clipboard.writeText("5,20"));
  await app.page.keyboard.press("Control+v");
  await app.shows("The piles", "5 and 20");
  await app.frames();
  assert.deepEqual(asked, []);
});

test("with Cmd held, each press of Z undoes, though no key is let go", async (t) => {
  const app = await visit(t, "#9,14/L1,R1,L1&first=player1");
  for (const repeat of [false, true, false]) {
    await app.page.locator("#table").dispatchEvent("keydown", { key: "z", code: "KeyZ", metaKey: true, repeat });
    await app.frames();
  }
  await app.shows("The piles", "8 and 14");
});

test("Back from a game that was begun on the Map returns to the Map", async (t) => {
  const app = await visit(t);
  await app.click("Map");
  await app.type("9 14");
  await app.click("Play from here");
  await isOn(app, "Play");
  await app.page.goBack();
  await isOn(app, "Map");
});
