import { board, cellFinder, expect, test } from "./page.js";

/** For each lesson: numbers that its prose must quote, the size of its drawing, and the clicks that solve it. */
const LESSONS = [
  [
    "wave 9",
    [5, 7],
    {
      Wall: [
        [1, 2],
        [2, 2],
        [3, 2],
        [4, 2],
        [0, 4],
        [1, 4],
        [2, 4],
      ],
    },
  ],
  [
    "cost of 16. The dashed way round costs 6",
    [3, 7],
    {
      Mud: [
        [1, 2],
        [1, 3],
      ],
    },
  ],
  ["route of 10 moves", [3, 7], { Erase: [[1, 2]], Wall: [[0, 1]], Key: [[0, 0]] }],
  [
    "answers 13 instead of 11",
    [3, 9],
    {
      Snake: [
        [0, 0],
        [1, 1],
        [2, 0],
      ],
    },
  ],
  ["all 8 of its keys", [3, 10], { Key: [[0, 0]] }],
  [
    "with 7 states",
    [5, 11],
    {
      Wall: [
        [0, 8],
        [1, 8],
        [2, 8],
        [3, 8],
      ],
    },
  ],
];

for (const [index, [quoted, size, clicks]] of LESSONS.entries()) {
  test(`lesson ${index + 1} can be finished, with a wrong try first`, async ({ page, site }) => {
    await site(`#mode=learn&lesson=${index + 1}`);
    await expect(page.locator(".lesson")).toContainText(quoted);
    await expect(page.locator(".lesson")).not.toContainText(/undefined|NaN|\*\*|cannot be shown/);

    const predict = page.locator(".task.predict");
    const choices = predict.locator(".choices button");
    await predict.scrollIntoViewIfNeeded();
    const pick = async (choose) => {
      await expect(choices.first()).toBeVisible();
      const figures = (await choices.locator("b").allInnerTexts()).map((text) => Number(text.split("=").at(-1)));
      await choices.nth(figures.indexOf(choose(...figures))).click();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    };
    await pick(Math.max);
    await expect(predict.locator(".question .feedback")).toContainText("Not that one.");
    for (let times = 0; times < 3; times++) await pick(Math.min);
    await expect(predict.locator("> .feedback")).toContainText("Done.");

    const make = page.locator(".task.make");
    await make.getByRole("button", { name: "Check" }).click();
    await expect(make.locator("> .feedback")).toHaveClass(/bad/);
    for (const [tool, cells] of Object.entries(clicks)) {
      await make.getByRole("button", { name: tool, exact: true }).click();
      const at = await cellFinder(board(make), ...size);
      for (const cell of cells) await page.mouse.click(...at(...cell));
    }
    await make.getByRole("button", { name: "Check" }).click();
    await expect(make.locator("> .feedback")).toContainText("Yes:");
    await expect(page.locator(`#lesson-${index + 1}`)).toHaveClass("done");
  });
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("everything follows its language, and the switch keeps the place", async ({ page, site }) => {
    for (const lesson of [1, 2, 3, 4, 5, 6]) {
      await site(`#mode=learn&lesson=${lesson}`);
      await expect(page.locator(".lesson")).toContainText("做一做");
      await expect(page.locator(".lesson")).not.toContainText(/undefined|NaN|\*\*/);
    }
    await site("#maze=@.%0A?*");
    await expect(page.getByRole("alert")).toContainText("第 2 行第 1 列：“?”不是 keymaze 格式的符号");
    await site("#example=waves&position=7");
    await expect(page.locator(".frontier")).toContainText("队列");
    await page.getByRole("button", { name: "English" }).click();
    await expect(page.locator(".narration")).toContainText("Step 7");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
