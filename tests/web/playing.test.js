import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, eventually, visit } from "./driver.js";

test("a game is won by mouse, and the best score survives a reload", async (t) => {
  const app = await visit(t);
  const score = await app.win(app.moveByPointer);
  await app.reload();
  await app.shows("Best", score);
});

for (const [held, device] of [["upright", PHONE], ["on its side", { ...PHONE, width: 780, height: 340 }]]) {
  test(`a game is won by touch on a phone held ${held}`, async (t) => {
    const app = await visit(t, "", device);
    await app.click("Piles: Medium");
    await app.shows("Best", await app.win(app.moveByPointer));
  });
}

test("each key counts once, and the position and each message reach the live region", async (t) => {
  const app = await visit(t, "#9,14");
  await app.says("9 and 14. Your move.");
  await app.type("r12");
  await app.says("Take 12 from the right pile, leaving 9 and 2?");
  await app.type("\n");
  await app.says("You took 12 from the right pile, leaving 9 and 2.");
  await app.says("The machine took 8 from the left pile, leaving 1 and 2.");
  await app.type("l5\n");
  await app.says("That cannot be played: the left pile has only 1.");
  await app.page.keyboard.press("Tab");
  await app.says("Play, tab, selected");
  await app.type("g");
  await app.says("Code to open, textbox");
  await app.type("8,13\n");
  await app.shows("The piles", "8 and 13");
});

test("Shift+Tab from the first control leaves the canvas", async (t) => {
  const app = await visit(t);
  await app.page.evaluate(() => document.body.prepend(document.createElement("button")));
  await app.page.keyboard.press("Tab");
  await app.says("Play, tab, selected");
  await app.page.keyboard.press("Shift+Tab");
  await app.frames();
  assert.equal(await app.page.evaluate(() => document.activeElement.tagName), "BUTTON");
});

test("an AZERTY digit key types its digit", async (t) => {
  const app = await visit(t, "#9,14");
  await app.type("l");
  await app.page.dispatchEvent("#table", "keydown", { key: "'", code: "Digit4" });
  await app.says("Take 4 from the left pile, leaving 5 and 14?");
});

test("a screen reader can find a coin by name and play it", async (t) => {
  const app = await visit(t, "#3,3");
  const name = "Take 3 from both piles, leaving 0 and 0";
  await app.page.getByRole("button", { name }).dispatchEvent("click");
  await app.says("You won");
});

for (const scale of [1, 1.25, 2, 2.625]) {
  test(`at a pixel ratio of ${scale} the picture is sharp, and the coin clicked is the coin hit`, async (t) => {
    const app = await visit(t, "#26,24&first=player1", { ...DESKTOP, width: 800, height: 640, scale });
    const pixels = await app.page.locator("#table").evaluate((canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(pixels, [800 * scale, 640 * scale]);
    await app.click("Take 7 from the right pile, leaving 26 and 17");
    await app.shows("The piles", "26 and 17");
  });
}

test("a pinch, a swipe and a double tap play nothing, and the page stays still", async (t) => {
  const app = await visit(t, "#19,26&first=player1", PHONE);
  const devtools = await app.browser.newCDPSession(app.page);
  const touch = async (type, ...places) => {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await app.frames();
  };
  const [x, y] = await app.centre("Take 2 from both piles, leaving 17 and 24");
  await touch("touchStart", [x, y]);
  await touch("touchStart", [x, y], [x + 50, y]);
  await touch("touchMove", [x, y], [x + 200, y - 200]);
  await touch("touchEnd");
  await touch("touchStart", [x, y]);
  await touch("touchMove", [x, y - 300]);
  await touch("touchEnd");
  const felt = await app.centre("The piles: 19 and 26");
  await app.page.touchscreen.tap(20, felt[1]);
  await app.page.touchscreen.tap(20, felt[1]);
  await app.frames();
  assert.equal(await app.stat("Moves"), "0");
  const view = await app.page.evaluate(() => [visualViewport.scale, visualViewport.pageTop, scrollY]);
  assert.deepEqual(view, [1, 0, 0]);

  await app.page.mouse.click(x, y);
  await app.shows("The piles", "17 and 24");
});

test("turned on its side, the phone keeps every control clear of the notch", async (t) => {
  const app = await visit(t, "#9,14&first=player1", PHONE);
  const devtools = await app.browser.newCDPSession(app.page);
  await app.page.setViewportSize({ width: 780, height: 390 });
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await eventually(async () => {
    const boxes = await app.page.locator("#mirror > [role]").evaluateAll((all) =>
      all.map((widget) => widget.getBoundingClientRect().toJSON()),
    );
    assert(boxes.length > 30);
    assert.deepEqual(boxes.filter((box) => box.left < 47 || box.right > 733 || box.bottom > 369), []);
  });
  await app.moveByPointer({ name: "Take 3 from the right pile, leaving 9 and 11" });
  await app.shows("The piles", "9 and 11");
});

test("the full screen switch works, and is left out where the browser has no such thing", async (t) => {
  const app = await visit(t);
  await app.click("Settings");
  await app.click("Full screen");
  await app.page.getByRole("switch", { name: "Full screen", checked: true }).waitFor();
  assert(await app.page.evaluate(() => document.fullscreenElement !== null));
  await app.browser.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await app.reload();
  await app.widget("Reduce motion").waitFor();
  assert.equal(await app.widget("Full screen").count(), 0);
});
