import { scattered } from "../../scripts/bench/measure.js";
import { board, chooseRun, expect, frames, openFile, snapshot, test, touch } from "./page.js";

/** An open field with `tiles` spread over it. */
function field(side, tiles) {
  const cells = Array(side * side).fill(".");
  for (const [index, tile] of [...tiles].entries()) cells[1 + ((index * 7919) % (side * side - 2))] = tile;
  [cells[0], cells[side * side - 1]] = ["@", "*"];
  return cells.join("").replace(new RegExp(`.{${side}}`, "g"), "$&\n");
}

test.describe(() => {
  test.use({ hasTouch: true });

  test("a large board zooms and pans by wheel, drag, pinch and keys", async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await site();
    await openFile(page, scattered(300));
    await expect(page.locator(".count")).toHaveText(/^0 \/ \d+$/);
    const whole = await snapshot(board(page));
    let last = whole;
    const drag = async () => {
      await page.mouse.down();
      await page.mouse.move(400, 300, { steps: 4 });
      await page.mouse.up();
    };
    await page.mouse.move(470, 340);
    const pinch = () =>
      touch(
        page,
        [
          [450, 340],
          [420, 340],
          [380, 340],
        ],
        [
          [490, 340],
          [520, 340],
          [560, 340],
        ],
      );
    for (const act of [
      () => page.mouse.wheel(0, -400),
      () => page.keyboard.press("+"),
      drag,
      pinch,
      () => page.keyboard.press("Alt+ArrowDown"),
    ]) {
      await act();
      await page.locator(".board").dispatchEvent("pointerleave");
      await expect(page.locator(".board")).toHaveClass(/zoomed/);
      await expect.poll(() => snapshot(board(page))).not.toBe(last);
      await frames(page);
      last = await snapshot(board(page));
    }
    await page.keyboard.press("0");
    await page.mouse.move(0, 0);
    await expect.poll(() => snapshot(board(page))).toBe(whole);
  });
});

for (const [name, text, result] of [
  ["60 snakes in an open field", field(100, "!".repeat(60)), /memory ran out/],
  ["26 keys in an open field", `goal: keys\n${field(60, "abcdefghijklmnopqrstuvwxyz")}`, /memory ran out/],
  ["half duplicate keys", field(100, "123456789".repeat(555)), /Route found/],
  ["half keys that all count", `doors: all\n${field(100, "a".repeat(5000))}`, /more than 64.*Flood/],
  ["the largest grid", field(2048, ""), /cost 4094/],
]) {
  test(`${name} ends in an answer or a limit, and the page still works`, async ({ page, site }) => {
    await site();
    await openFile(page, text);
    await page.keyboard.press("End");
    await expect(page.locator(".result")).toContainText(result, { timeout: 60_000 });
    await chooseRun(page, "flood");
    await page.keyboard.press("End");
    await expect(page.locator(".result")).toContainText("it can be done", { timeout: 60_000 });
  });
}

test("a long search shows progress, and can be cancelled and resumed", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site();
  await openFile(page, field(100, "!".repeat(60)));
  await page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await expect(page.locator(".result")).toContainText("Stopped after");
  await expect(page.locator(".count")).toHaveText(/\+$/);
  await page.keyboard.press("End");
  await expect(page.locator(".result")).toContainText("memory ran out", { timeout: 60_000 });
});

test("a long hint can be cancelled, and the game goes on meanwhile", async ({ page, site }) => {
  await site("#mode=play");
  await openFile(page, `goal: keys\n${field(2048, "abcdefghijklmnopqrstuvwxyz")}`);
  await page.keyboard.press("h");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.keyboard.press("h");
  await page.keyboard.press("s");
  await expect(page.locator(".clock")).toHaveText("Time1");
});
