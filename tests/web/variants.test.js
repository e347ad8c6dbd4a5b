import { test } from "node:test";

import { PHONE, visit } from "./driver.js";

test("a link opens a variant on a phone, and its special move survives a reload", async (t) => {
  const app = await visit(t, "#gdwn:1,2/6,9&first=player1", PHONE);
  await app.type("xl2r4\n");
  await app.says("Player 1 took 2 from the left and 4 from the right, leaving 4 and 5.");
  await app.reload();
  await app.shows("The piles", "4 and 5");
  await app.click("About this variant");
  await app.says("take 1 from either pile and 2 from the other");
});

test("the machine forbids the one winning move", async (t) => {
  const app = await visit(t, "#blocking:2/1,3");
  await app.says("The machine forbade taking 3 from the right pile at 1 and 3.");
});

test("a typed rule survives the address bar, and its own link opens the editor", async (t) => {
  const app = await visit(t, "#rule:nim or max(i,j) < 3/6,9&first=player1");
  await app.type("xl1r2\n");
  await app.shows("The piles", "5 and 7");
  await app.reload();
  await app.shows("The piles", "5 and 7");
  await app.open("#rule:wythoff%20or%20jump%281,2%29&name=Maharaja");
  await app.says("Losing pairs: 1 and 3, 2 and 6");
});
