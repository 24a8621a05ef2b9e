import {
  board,
  cellFinder,
  chooseRun,
  expect,
  frames,
  inMenu,
  link,
  pasteMaze,
  position,
  snapshot,
  test,
  toggleTool,
} from "./page.js";

const HDU = "3 1\nK.S\n##1\n1#T\n3 1\nK#T\n.S#\n1#.\n0 0";
const NYOJ = "3 5\na.SaX\nXXXAX\nG....\n2 5\naS.Aa\nXXXXG\n0 0";

test("the page opens already playing", async ({ page, site }) => {
  await site();
  await expect.poll(() => position(page.locator("key-maze"))).toBeGreaterThan(3);
  await expect(board(page)).toHaveAccessibleName(/1 key, 1 door and 1 snake/);
});

test("a pasted HDU 5025 input plays to its answers, and the hero walks the route", async ({ page, site }) => {
  await site();
  await pasteMaze(page, HDU);
  await expect(page.locator(".result")).toContainText("cost 5");
  await expect(page.locator(".clock")).toHaveText("Cost5");
  await page.getByLabel("Case", { exact: true }).selectOption({ index: 1 });
  await expect(page.locator(".result")).toContainText("No route. The goal is walled off.");
});

test("a pasted NYOJ 82 input starts on flood and plays to its answers", async ({ page, site }) => {
  await site();
  await pasteMaze(page, NYOJ);
  await expect(page.getByLabel("Algorithm")).toHaveValue("flood");
  await expect(page.locator(".result")).toContainText("Yes, it can be done.");
  await page.getByLabel("Case", { exact: true }).selectOption({ index: 1 });
  await expect(page.locator(".result")).toContainText("The goal is behind door A. Key a is behind door A.");
  await expect(page.locator(".frontier")).toContainText("(0, 3)has 1 of 2 keys a");
});

test("bad text is marked, and both it and the previous maze are kept", async ({ page, site }) => {
  await site("#example=mud");
  await pasteMaze(page, "3 1\nK.S\n#1?\nT..");
  await expect(page.getByRole("alert")).toContainText("line 3, column 3");
  await expect(page.locator("mark")).toHaveText("?");
  await page.keyboard.press("Escape");
  await expect(page.locator("#open")).toContainText("Mud only");
  await page.locator("#open").click();
  await expect(page.locator("dialog textarea")).toHaveValue("3 1\nK.S\n#1?\nT..");
});

test("a file saved as UTF-16 can be opened, and one can be dropped", async ({ page, site }) => {
  await site();
  await page.locator("#open").click();
  const buffer = Buffer.from(`\ufeffSample Input\r\n${HDU.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer });
  await expect(page.locator(".notice")).toContainText('Read as hdu5025 · line 1: skipped "Sample Input"');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['grid = ["@.a","###"]'], "in.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page.locator(".result")).toContainText("cost 2");
});

/** Steps once on a maze of one row and four cells, and says at each of the `times` where a colour is in the
 * picture: how many pixels have it, and their middle, in cells from the centre of the second cell. */
async function follow({ page, host }, maze, colour, times) {
  await page.clock.install();
  await host(`<script src="key-maze.js"></script><key-maze>${maze}</key-maze>`);
  await expect(page.locator(".count")).toContainText("0 /");
  const at = await cellFinder(board(page), 1, 4);
  const [centre, size] = [at(0, 1), at(0, 2)[0] - at(0, 1)[0]];
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel("Step forward").click();
  const seen = [];
  for (const [index, time] of times.entries()) {
    await page.clock.runFor(time - (times[index - 1] ?? 0));
    const points = await board(page).evaluate((node, wanted) => {
      const { left, top } = node.getBoundingClientRect();
      const { data, width } = node.getContext("2d").getImageData(0, 0, node.width, node.height);
      const isWanted = (at) => wanted.every((byte, channel) => data[4 * at + channel] === byte);
      return [...Array(data.length / 4).keys()].filter(isWanted).map((at) => [left + (at % width), top + at / width]);
    }, colour);
    const middle = (axis) =>
      (points.reduce((sum, point) => sum + point[axis], 0) / points.length - centre[axis]) / size;
    seen.push({ area: points.length / size ** 2, x: middle(0), y: middle(1) });
  }
  return seen;
}

const [FRONTIER, KEY_A, SNAKE] = [
  [0xff, 0xc5, 0x3d],
  [0x7c, 0x3a, 0xed],
  [0x1b, 0x8a, 0x4f],
];

test("the frontier pops in", async ({ page, host }) => {
  const [early, late, settled] = await follow({ page, host }, "@..*", FRONTIER, [40, 90, 400]);
  expect(early.area).toBeLessThan(0.4);
  expect(late.area).toBeGreaterThan(early.area + 0.1);
  expect(settled.area).toBeGreaterThan(0.8);
  expect(Math.abs(settled.x)).toBeLessThan(0.1);
});

test("a key lifts and flies to the inventory", async ({ page, host }) => {
  const [lifting, lifted, flying, after] = await follow({ page, host }, "@a.*", KEY_A, [30, 270, 800, 1500]);
  expect(lifted.y).toBeLessThan(lifting.y - 0.1);
  expect(flying.x).toBeLessThan(lifted.x - 0.2);
  expect(Math.abs(after.x)).toBeLessThan(0.2);
});

test("a snake lunges, and then lies beaten", async ({ page, host }) => {
  const [start, lunging, beaten] = await follow({ page, host }, "@!.*", SNAKE, [20, 230, 600]);
  expect(lunging.area).toBeGreaterThan(1.4 * start.area);
  expect(beaten.area).toBe(0);
});

test("a locked door rattles, and stays shut", async ({ page, host }) => {
  const seen = await follow({ page, host }, "@A.*", KEY_A, [48, 112, 176, 240, 1500]);
  const across = seen.slice(0, -1).map(({ x }) => x - seen.at(-1).x);
  expect(Math.max(...across)).toBeGreaterThan(0.03);
  expect(Math.min(...across)).toBeLessThan(-0.03);
  expect(seen.at(-1).area).toBeGreaterThan(0.2);
});

test("a door swings open", async ({ page, host }) => {
  const [shut, ajar, open] = await follow({ page, host }, "doors: all\n@A.*", KEY_A, [30, 300, 1500]);
  expect(ajar.area).toBeLessThan(0.9 * shut.area);
  expect(open.area).toBeLessThan(0.9 * ajar.area);
  expect(ajar.x).toBeLessThan(shut.x - 0.02);
});

test("with reduced motion nothing starts by itself, and a step is a plain change", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site(link("@a.*"));
  await frames(page, 30);
  expect(await position(page.locator("key-maze"))).toBe(0);
  await page.keyboard.press("ArrowRight");
  await frames(page);
  const first = await snapshot(board(page));
  await frames(page, 10);
  expect(await snapshot(board(page))).toBe(first);
});

test("the keys step by move, state and wave, jump, go to markers and list themselves", async ({ page, site }) => {
  await site(link(".....\n.@..a\n...A*", "algorithm=bfs&position=0"));
  const count = page.locator(".count");
  for (const [key, wanted] of [
    ["ArrowRight", 1],
    ["Shift+ArrowRight", 5],
    ["ArrowRight", 6],
    ["Shift+ArrowLeft", 5],
    ["ArrowLeft", 4],
    ["Home", 0],
    ["]", 8],
    ["[", 0],
  ]) {
    await page.keyboard.press(key);
    await expect(count, key).toHaveText(new RegExp(`^${wanted} /`));
  }
  await page.keyboard.press(".");
  await expect(page.locator(".code [aria-current]")).toHaveText("state = take the oldest");
  await page.keyboard.press(".");
  await expect(page.locator(".narration p")).toHaveText("Try up: (0, 1) is new, and joins the frontier.");
  await expect(page.locator(".narration p")).toHaveAttribute("aria-live", "polite");
  await expect(page.locator(".frontier")).toContainText("1 waiting");
  await page.keyboard.press("End");
  await expect(page.locator(".result")).toContainText("cost 4");
  await page.keyboard.press("Space");
  await expect(page.getByLabel("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByLabel("Play", { exact: true })).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.locator(".key-list")).toContainText("Step a wave");
  await page.keyboard.press("Escape");
  await expect(page.locator(".key-list")).toHaveCount(0);
});

for (const algorithm of ["bfs", "dijkstra", "astar", "dfs", "greedy", "flood"]) {
  test(`the frontier panel's first entry is what ${algorithm} takes next`, async ({ page, site }) => {
    await site(link("fight: 4\na.!!.\n.~#!.\n*A@..", `algorithm=${algorithm}&position=0`));
    const total = Number((await page.locator(".count", { hasText: "/" }).innerText()).split("/")[1]);
    expect(total).toBeGreaterThan(5);
    for (let step = 1; step <= Math.min(total, 30); step++) {
      const place = await page.locator(".frontier ol .place").first().innerText();
      await page.keyboard.press("ArrowRight");
      await expect(page.locator(".narration")).toContainText(`Step ${step}Take ${place}`);
    }
  });
}

test("a lowered cost is marked in the frontier", async ({ page, site }) => {
  await site("#example=lowered&position=14");
  await expect(page.locator(".frontier .lowered")).toContainText("lowered from");
});

test("layers appear as they are reached, and one can be chosen", async ({ page, site }) => {
  await site("#example=first&position=0");
  const tiles = page.locator(".row .tile");
  await expect(tiles).toHaveCount(1);
  await page.keyboard.press("End");
  await expect(tiles).toHaveCount(4);
  const all = await snapshot(board(page));
  await page.getByRole("button", { name: /^Layer 1: key a \d+ expanded/ }).click();
  await expect(page.locator(".pocket .held")).toHaveAccessibleName("key a");
  const one = await snapshot(board(page));
  await (await inMenu(page, "Arrows to parents")).check();
  await frames(page);
  expect(new Set([all, one, await snapshot(board(page))]).size).toBe(3);
});

test("hundreds of layers are only a few tiles, and the last can be reached", async ({ page, site }) => {
  await site(link(`!.!.!.!.!\n....@....\n.!.!.!.!.\n#########\n........*`, "position=99999"));
  await expect(page.locator(".counters")).toContainText("512layers");
  await page.locator(".scroller").evaluate((node) => node.scrollTo(1e6, 0));
  await page.getByRole("button", { name: /^Layer 511:/ }).click();
  await expect(page.locator(".pocket .held")).toHaveAccessibleName(/snake 1 beaten.*snake 9 beaten/);
  expect(await page.locator(".row .tile").count()).toBeLessThan(12);
});

test("pointing at a cell, or moving the focus to it, lists its states", async ({ page, site }) => {
  await site(link("a.@.A*", "position=99"));
  await page.mouse.move(...(await cellFinder(board(page), 1, 6))(0, 1));
  await expect(page.locator(".inspector")).toHaveText("(0, 1): 2 statescost 1empty-handedcost 3a");
  await page.mouse.move(0, 0);
  await page.locator(".cursor").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".inspector")).toContainText("(0, 3): 2 states");
  await page.keyboard.press("Enter");
  await frames(page);
  const first = await snapshot(board(page));
  await page.locator(".inspector").getByRole("button", { name: "cost 5" }).focus();
  await expect.poll(() => snapshot(board(page))).not.toBe(first);
});

test("a mistake is labelled, shows both answers and its wrong line, and jumps to where it goes wrong", async ({
  page,
  site,
}) => {
  await site("#example=forget-keys&position=0");
  await expect(page.locator(".banner")).toContainText("It answers no route; the right answer is 17.");
  await expect(page.locator(".code .wrong")).toHaveText("if (cell, snakes) seen: skip");
  await page.getByRole("button", { name: "Show where it goes wrong" }).click();
  await expect(page.locator(".narration")).toContainText("needs (1, 0) at cost 7");
  await expect(page.locator(".code .wrong")).toHaveAttribute("aria-current", "step");
});

test("a harmless mistake says so, and offers a maze where it does harm", async ({ page, site }) => {
  await site(link("@aA*", "position=0"));
  await chooseRun(page, "flood no-return");
  await expect(page.locator(".banner")).toContainText("It does no harm on this maze.");
  await page.getByRole("button", { name: "Try a maze where it does harm" }).click();
  await expect(page.locator(".banner")).toContainText("It answers NO; the right answer is YES.");
  await expect(page.locator("#open")).toContainText("Forgetting a door");
});

test("Compare ends in a table, and says where the routes part and why", async ({ page, site }) => {
  await site("#example=snakes&position=0");
  await toggleTool(page, "Compare");
  await page.keyboard.press("End");
  await expect(page.locator("tbody tr").nth(0).locator("> *")).toHaveText(["BFS", "13", "8", "32", "9"]);
  await expect(page.locator("tbody tr").nth(1).locator("> *")).toHaveText(["Dijkstra", "12", "12", "47", "9"]);
  await expect(page.locator(".summary p")).toContainText(
    "The routes part at (0, 1). BFS pays 13: 8 moves + 5 for fights.",
  );
  await chooseRun(page, "astar", "Algorithm 1");
  await page.keyboard.press("End");
  await expect(page.locator(".summary p")).toContainText("Their answers agree. A* needs");
  await expect(page).toHaveURL(/mode=compare&algorithm=astar&algorithm2=dijkstra/);
});

test("after a click on a control Space still plays, and the pace outlasts a change of algorithm", async ({
  page,
  site,
}) => {
  await site("#example=first&position=5");
  await (await inMenu(page, "Speed")).selectOption("1");
  await page.getByLabel("Step by").selectOption("wave");
  await chooseRun(page, "bfs");
  await page.getByLabel("Step forward").click();
  await expect(page.getByLabel("Speed")).toHaveValue("1");
  await expect(page.getByLabel("Step by")).toHaveValue("wave");
  await page.keyboard.press("Space");
  await expect(page.getByLabel("Pause")).toBeVisible();
});

test("End finishes the hero's walk, and going back lets go of a layer that is not there yet", async ({
  page,
  site,
}) => {
  await site("#example=first&position=999");
  await (await inMenu(page, "Walk the route")).click();
  await expect(page.locator(".clock")).toHaveText(/^Cost so far\d$/);
  await page.keyboard.press("End");
  await expect(page.locator(".clock")).toHaveText("Cost31");
  await page.getByRole("button", { name: /^Layer 3:/ }).click();
  await page.keyboard.press("Home");
  await expect(page.locator(".tile.shown")).toContainText("empty-handed");
  await expect(page.locator(".tile[aria-pressed=true]")).toHaveCount(0);
});

test("a link's bad speed is left out, and a loop beyond the run is the whole run", async ({ page, site }) => {
  await site(link("@....*", "speed=fast&loop=30-40"));
  await expect(page.getByRole("alert")).toContainText('speed cannot be "fast"');
  await expect(page.locator(".count")).toHaveText("2 / 6");
});

test("the Watch tab leads back from a tool to the same step", async ({ page, site }) => {
  await site("#example=first&position=60");
  for (const tool of ["Edit", "Compare", "Predict"]) {
    await toggleTool(page, tool);
    await page.getByRole("link", { name: "Watch" }).click();
    await expect(page.locator(".count")).toHaveText("60 / 176");
    expect(await page.locator("key-maze").evaluate((node) => node.paused)).toBe(true);
  }
});
