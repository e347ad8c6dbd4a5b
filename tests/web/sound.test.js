import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, eventually, visit } from "./driver.js";

/** Keeps every audio context, and the peak of every sound that is played to its end. */
function listen() {
  Object.assign(window, { contexts: [], peaks: [] });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
    this.addEventListener("ended", () => window.peaks.push(peak));
    start.call(this);
  };
}

test("audio starts at the first move, rests after the reply, and wakes again", async (t) => {
  const app = await visit(t, "#9,14", DESKTOP, (browser) => browser.addInitScript(listen));
  const audio = () => app.page.evaluate(() => [window.contexts.map((it) => it.state), window.peaks.length]);
  await app.click("Settings");
  await app.type("p");
  assert.deepEqual(await audio(), [[], 0]);
  for (const sounds of [2, 4]) {
    await app.type("b1\n");
    await eventually(async () => assert.deepEqual(await audio(), [["suspended"], sounds]));
  }
  const peaks = await app.page.evaluate(() => window.peaks);
  assert(Math.min(...peaks) > 0.02 && Math.max(...peaks) > 1.5 * Math.min(...peaks), `${peaks}`);
});

test("a browser with no audio plays on in silence", async (t) => {
  const deafen = (browser) => browser.addInitScript(() => delete window.AudioContext);
  const app = await visit(t, "", DESKTOP, deafen);
  await app.win();
});
