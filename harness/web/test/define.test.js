import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium, startStudio, watchedPage } from "./browser.js";
import { Player } from "./player.js";

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);
after(async () => {
  await browser.close();
  studio.stop();
});

test("an edited definition is played after a pause, and a fault is shown at its line", async () => {
  const { page, faults } = await watchedPage(browser, studio.url);
  const [player, editor] = [new Player(page), page.getByRole("textbox", { name: "Definition" })];
  await page.goto(`${studio.url}#define`);
  await page.getByRole("radio", { name: "futoshiki" }).check();
  assert.equal(await page.getByRole("group", { name: "Start from" }).getByRole("radio").count(), 6);
  await player.view("futoshiki");

  const own = (await editor.inputValue()).replace('"futoshiki"', '"mine"');
  await editor.fill(own.replace("givens", "gives"));
  await page.getByText("did you mean `givens`").waitFor();
  const line = own.split("\n").findIndex((it) => it.startsWith("givens")) + 1;
  assert.equal(await page.locator(".faulty").textContent(), String(line));
  assert.equal((await player.view()).template, "futoshiki");

  let sent = 0;
  page.on("request", (request) => {
    if (request.postData()?.includes('"do":"define"')) sent += 1;
  });
  await editor.fill(own);
  await editor.pressSequentially("# own");
  await player.view("mine");
  assert.deepEqual([sent, (await player.solve()).status], [1, "solved"]);

  await page.reload();
  await player.view("mine");
  assert.deepEqual(faults, []);
});
