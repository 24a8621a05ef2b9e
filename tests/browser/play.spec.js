import { board, cellFinder, expect, link, position, test, touch } from "./page.js";

const pressAll = async (page, keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test("a level is won by keyboard, and its best score is kept", async ({ page, site }) => {
  await site("#mode=play");
  await page.getByRole("button", { name: /^2\. Mud/ }).click();
  await pressAll(page, "dddddddd");
  await expect(page.locator(".result")).toContainText(
    "Done in 18. The best is 12 (dashed). Move 1 was the first to lose time.",
  );
  await pressAll(page, ["r", "ArrowUp", "ArrowUp", ...Array(8).fill("ArrowRight"), "s", "S"]);
  await expect(page.locator(".result")).toContainText("Done in 12. That is the best possible!");
  await page.reload();
  await expect(page.getByRole("button", { name: "2. Mud Your best: 12, the best possible" })).toBeVisible();
  await pressAll(page, "dddddddd");
  await expect(page.locator(".levels")).toContainText("Your best: 12");
  await page.getByRole("button", { name: "Watch the search" }).click();
  await expect(page.getByRole("link", { name: "Watch" })).toHaveAttribute("aria-current", "page");
  await expect.poll(() => position(page.locator("key-maze"))).toBeGreaterThan(0);
});

test("the game says what is missing, gives hints and takes moves back", async ({ page, site }) => {
  await site(link("doors: all\n1a2@A*\na#####", "mode=play"));
  const result = page.locator(".result");
  await page.keyboard.press("d");
  await expect(result).toContainText("Door A is locked: you have 0 of 2 keys a.");
  await page.keyboard.press("a");
  await expect(result).toContainText("Not yet: you need key 1 first.");
  await page.keyboard.press("h");
  await expect(result).toContainText("Go left. From here the best is 9 more.");
  await page.keyboard.press("a");
  await expect(page.locator(".pocket .held")).toHaveAccessibleName("1 of 2 keys a");
  await page.keyboard.press("z");
  await expect(page.locator(".pocket, .clock")).toHaveText(["Carryingempty-handed", "Time1"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a level is won by swipes and taps", async ({ page, site }) => {
    await site("#mode=play");
    await page.getByRole("button", { name: /^2\. Mud/ }).tap();
    const at = await cellFinder(board(page), 5, 9);
    for (const moves of [1, 2]) {
      await touch(page, [at(3, 4), at(2, 4), at(1, 4)]);
      await expect.poll(() => position(page.locator("key-maze"))).toBe(moves);
    }
    await page.touchscreen.tap(...at(2, 8));
    await expect(page.locator(".result")).toContainText("Done in 12.");
  });
});

test("Predict counts a tie as right and says so, and explains a wrong pick", async ({ page, site }) => {
  await site(link(".~.\n.@.\n...\n..*", "mode=predict&algorithm=dijkstra&position=1"));
  const at = await cellFinder(board(page), 4, 3);
  await page.mouse.click(...at(0, 1));
  await expect(page.locator(".feedback")).toHaveText(
    "Not that one. Dijkstra takes the lowest cost. Yours has 3; another has 1.",
  );
  await page.mouse.click(...at(1, 2));
  await expect(page.locator(".feedback")).toContainText("Right.");
  await page.locator(".choices").getByRole("button", { name: "(1, 0)" }).click();
  await expect(page.locator(".feedback")).toContainText(
    "That counts: it ties with (2, 1), which the tie-break takes first.",
  );
  await expect(page.locator(".question")).toContainText("1 of 2 right");
});
