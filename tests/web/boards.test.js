import { test } from "node:test";

import { PHONE, visit } from "./driver.js";

test("a link to a sum of knots is played by touch, and the end says why", async (t) => {
  const app = await visit(t, "#knot:unknotter/2,2+3/F1,F2,R3,F4,F5,R6", PHONE);
  await app.click("Put the falling strand over at crossing 7, leaving no open crossing");
  await app.click("Confirm: Put the falling strand over at crossing 7");
  await app.says("To come undone, each must be 1 or −1.");
});

test("the largest row of tiles is solved, and the machine opens", async (t) => {
  const app = await visit(t, "#ordered-zeckendorf/1x20&first=machine");
  await app.says("The machine merged 1 and 1 into 2");
});
