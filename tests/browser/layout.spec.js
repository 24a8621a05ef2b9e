/** What is on the first screen, and what must not move. */
import { board, chooseRun, expect, frames, test } from "./page.js";
import { recipe } from "./recipes.js";

const PHONE = { width: 360, height: 640 };
const SCRIPT = '<script src="key-maze.js"></script>';
const MAZE = "@.!.a\n.#A##\n.#..*";
const RUNS = [
  "",
  "#example=forget-keys&position=9",
  "#example=nyoj82&position=14",
  "#example=hdu5025&view=stack&position=200",
  `#maze=@${"%0A.".repeat(40)}%0A*&position=3`,
];

const isWhole = (part) => expect(part).toBeInViewport({ ratio: 0.99 });

/** The boxes that a part has at every position of a run, without repeats. */
async function boxesThroughout(page, part, positions) {
  const boxes = new Set();
  for (const position of positions) {
    await page.getByRole("slider").evaluate((slider, share) => {
      slider.valueAsNumber = Math.round(share * slider.max);
      slider.dispatchEvent(new Event("input"));
    }, position);
    await frames(page, 5);
    boxes.add(JSON.stringify(await part.boundingBox()));
  }
  return [...boxes];
}

test("the board, the step buttons and the sentence are on the first screen of a phone and of a projector", async ({
  page,
  site,
}) => {
  for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
    await page.setViewportSize(viewport);
    for (const hash of [...RUNS, "#example=forget-keys&position=99"]) {
      await site(hash);
      const sentence = page.locator(".narration:visible, .verdict:not(.idle):visible").first();
      for (const part of [board(page), page.locator(".transport .buttons"), page.getByRole("slider"), sentence])
        await isWhole(part);
      if (viewport !== PHONE) await isWhole(page.locator(".counters"));
    }
  }
});

test("on a phone the queue and the code are a tap away, and the board stays where it is", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await site("#example=first&algorithm=bfs&view=stack&position=60");
  await frames(page, 5);
  const box = await board(page).boundingBox();
  for (const [name, panel] of [
    ["Queue", ".frontier"],
    ["Code", ".code"],
    ["Step", ".narration"],
  ]) {
    await page.locator(".tabs").getByRole("button", { name }).click();
    await isWhole(page.locator(panel));
    await expect(page.locator(".side > .card:visible")).toHaveCount(1);
    expect(await page.locator(panel).evaluate((node) => node.scrollHeight - node.clientHeight)).toBe(0);
    expect(await board(page).boundingBox()).toEqual(box);
  }
});

test("a first visit has at most 20 controls, from its start to its end", async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await site();
  for (const position of [0, 60, 999]) {
    await page.locator("key-maze").evaluate((node, to) => [node.pause(), node.seek(to)], position);
    await frames(page, 5);
    const count = await page.locator(":is(a[href], button, input, select, textarea, summary):visible").count();
    expect(count).toBeGreaterThan(10);
    expect(count).toBeLessThanOrEqual(20);
  }
});

for (const attributes of ["", 'view="stack"', 'mistake="forget-keys"', 'panels="all"', 'lang="zh" algorithm="bfs"']) {
  test(`a figure <key-maze ${attributes}> keeps its height at 390 px`, async ({ page, host }) => {
    await page.setViewportSize({ width: 390, height: 1600 });
    await host(`${SCRIPT}<key-maze ${attributes}>${MAZE}</key-maze>`);
    expect(await boxesThroughout(page, page.locator("key-maze"), [0, 0.3, 0.6, 1, 0])).toHaveLength(1);
  });
}

test("a default embed has one row of controls", async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await host(`${SCRIPT}<key-maze position="99">${MAZE}</key-maze>`);
  await expect(page.locator(".result")).toContainText("cost");
  const levels = await page.locator(":is(button, input, select):visible").evaluateAll((nodes) =>
    nodes.map((node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return Math.round((top + bottom) / 2);
    }),
  );
  expect(levels).toEqual(Array(5).fill(levels[0]));
});

test("in the iframe recipe nothing lies over the result", async ({ page, host }) => {
  for (const width of [390, 700]) {
    await page.setViewportSize({ width, height: 700 });
    await host(recipe("An iframe")[0]);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("slider").press("End");
    await expect(frame.locator(".result")).toContainText("cost");
    const parts = [board(frame), ...[".transport", ".result", ".frontier"].map((part) => frame.locator(part))];
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    for (const [index, box] of boxes.slice(1).entries())
      expect(box.y).toBeGreaterThanOrEqual(boxes[index].y + boxes[index].height);
    await isWhole(frame.locator(".result"));
  }
});

test("Compare's buttons stay under the finger, and a mistake's name is whole", async ({ page, site }) => {
  for (const viewport of [PHONE, { width: 1366, height: 768 }]) {
    await page.setViewportSize(viewport);
    await site("#example=snakes&mode=compare&position=0");
    expect(await boxesThroughout(page, page.locator(".transport .buttons"), [0, 0.3, 0.7, 1])).toHaveLength(1);
    await chooseRun(page, "dijkstra forget-snakes", "Algorithm 2");
    const [needed, room] = await page.getByLabel("Algorithm 2").evaluate((select) => {
      const context = document.createElement("canvas").getContext("2d");
      context.font = getComputedStyle(select).font;
      return [context.measureText(select.selectedOptions[0].text).width, select.clientWidth - 28];
    });
    expect(needed).toBeLessThan(room);
  }
});

test("walls stand out from floor by 3:1 in both themes", async ({ page, host }) => {
  const luminance = (bytes) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const share = bytes[channel] / 255;
      return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  for (const theme of ["light", "dark"]) {
    await host(`${SCRIPT}<key-maze theme="${theme}">@*.......\n.###.....\n.........</key-maze>`);
    await frames(page, 5);
    const [wall, floor] = await board(page).evaluate((node) =>
      [-2, 2].map((cells) => [
        ...node.getContext("2d").getImageData(node.width / 2 + cells * 72, 17 + node.height / 2, 1, 1).data,
      ]),
    );
    expect([wall[3], floor[3]]).toEqual([255, 255]);
    const [darker, lighter] = [luminance(wall), luminance(floor)].sort((a, b) => a - b);
    expect(lighter / darker).toBeGreaterThanOrEqual(3);
  }
});

test("a harmless mistake's banner, a small figure's menu and the list of a cell's states hide nothing", async ({
  page,
  site,
  host,
}) => {
  await page.setViewportSize(PHONE);
  await site("#example=first&mistake=forget-snakes&position=999");
  await isWhole(page.locator(".banner").getByRole("button"));

  await site("#example=first&layer=0&position=120");
  await page.locator(".cursor").focus();
  for (let col = 0; col < 8; col++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".inspector")).toContainText("(0, 8)");
  const [list, cell] = [await page.locator(".inspector").boundingBox(), await page.locator(".cursor").boundingBox()];
  expect(list.x + list.width).toBeLessThan(cell.x);

  await host(`${SCRIPT}<key-maze view="stack" position="99" style="width: 200px">a.@.A*</key-maze>`);
  await page.getByLabel("More controls").click();
  await isWhole(page.locator(".options"));
});
