import { test } from "node:test";

import { DESKTOP, PHONE, visit } from "./driver.js";

test("on a phone, a loss is reviewed, tried again with hints, and kept for Records", async (t) => {
  const app = await visit(t, "#9,14", PHONE);
  await app.moveByPointer({ source: "l", name: "Take 9 from the left pile, leaving 0 and 14" });
  await app.click("Review the game");
  await app.says("The machine won. Move 1 gave it away.");
  await app.says("The habit: leaving an empty pile.");
  await app.click("Try again from here");
  for (const step of [1, 2, 3]) {
    await app.click("Hint");
    await app.says(`Hint ${step} of 3`);
  }
  await app.click("Confirm: Take 1 from both piles, leaving 8 and 13");
  await app.says("That is the fastest win. The machine took");
  await app.reload();
  await app.click("Records");
  await app.click("Show: Recent games");
  await app.click("Lesson 2: Two gifts");
  await app.says("Make a mistake on purpose.");
});

test("on a phone, the pairs are found on the blank board, and the lesson stays done", async (t) => {
  const app = await visit(t, "", PHONE);
  await app.click("Learn");
  await app.click("Lesson 4: Find the pairs");
  for (const squares of [["0 and 0"], ["1 and 2", "5 and 3", "4 and 7"], ["6 and 10"]]) {
    for (const square of squares) {
      await app.click(`Square ${square}`);
      await app.click(`Mark ${square} as lost`);
      await app.says(`${square} is lost`);
    }
    if (squares[0] !== "6 and 10") await app.click("Next");
  }
  await app.says("Lesson done.");
  await app.reload();
  await app.click("Back to the road");
  await app.widget("Lesson 4: Find the pairs, done").waitFor();
});

test("the queen is moved by mouse, and keys step through the review and start a drill", async (t) => {
  const app = await visit(t, "#5,9", DESKTOP);
  await app.type("w");
  await app.click("Move the queen to 5 and 5");
  await app.says("won with the last coin");
  await app.type("v");
  await app.says("The partner of 5 is 3");
  await app.page.keyboard.press("ArrowLeft");
  await app.says("From 5 and 9, you could force a win in 3 moves.");
  await app.type("d");
  await app.says("You missed this one before. Find a winning move from 5 and 9.");
  await app.type("r6\n");
  await app.shows("Drills", "1 of 1 right");
});
