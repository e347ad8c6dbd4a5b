// How long the largest deal of each board takes to solve in the browser, beside the machine's pause.

import { test } from "node:test";

import { visit } from "./driver.js";

const PAUSE = 600;
const RUNS = 5;
const STARTS = [
  "heaps/20,20,20,20,19",
  "three-piles/26,26,25",
  "twyst-off/7x5",
  "zeckendorf/1x100",
  "ordered-zeckendorf/1x20",
  "knot:knotter/2,2,2,2,2,2",
];

/** In the page: from a change of link until the board is there to be played. */
async function timeToOpen(code) {
  const board = () => globalThis.document.querySelector('#mirror [aria-label^="The board"]');
  const until = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return globalThis.performance.now();
  };
  globalThis.location.hash = "9,14";
  const began = await until(() => !board());
  globalThis.location.hash = code;
  return (await until(board)) - began;
}

test("solving", async (t) => {
  const app = await visit(t);
  for (const code of STARTS) {
    const times = [];
    while (times.length < RUNS) times.push(await app.page.evaluate(timeToOpen, code));
    const median = times.sort((a, b) => a - b)[RUNS >> 1];
    t.diagnostic(`${code}: ${median.toFixed(0)} ms, ${(median / PAUSE).toFixed(2)} of the pause`);
  }
});
