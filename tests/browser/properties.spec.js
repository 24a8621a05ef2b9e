/** The element from a script. */
import { chooseRun, expect, frames, inMenu, test } from "./page.js";

const FIGURE = '<script src="key-maze.js"></script><key-maze panels="all">@.!.a\n.#A##\n.#..*</key-maze>';
const read = (element, names) => element.evaluate((node, names) => names.map((name) => node[name]), names);

test("attributes are properties, which read as the value in force", async ({ page, host }) => {
  await host(FIGURE);
  const element = page.locator("key-maze");
  const names = ["mode", "algorithm", "mistake", "speed", "autoplay", "loop", "theme", "paused"];
  expect(await read(element, names)).toEqual(["watch", "dijkstra", undefined, "auto", false, false, "auto", true]);
  await element.evaluate((node) => Object.assign(node, { mistake: "no-return", speed: 2, loop: "1-9", paused: false }));
  expect(await read(element, names)).toEqual(["watch", "flood", "no-return", 2, false, "1-9", "auto", false]);
  await expect(element).toHaveAttribute("loop", "1-9");
  await expect(page.locator(".banner")).toContainText("Never returns to a door");
  await element.evaluate((node) => Object.assign(node, { mistake: undefined, loop: false, algorithm: "bfs" }));
  expect(await element.evaluate((node) => node.getAttributeNames())).toEqual(["panels", "speed", "algorithm"]);
  await element.evaluate((node) => Object.assign(node, { paused: true, position: 8, move: 2, layer: 0 }));
  await expect(page.locator(".narration")).toContainText("Step 8Try right");
  await expect(page.getByRole("button", { name: /^Layer 0/ })).toHaveAttribute("aria-pressed", "true");
});

test("properties that are set before the script has loaded take effect", async ({ page, host }) => {
  await host(`<key-maze panels="all">@!..*</key-maze>
    <script>Object.assign(document.querySelector("key-maze"), { algorithm: "dfs", position: 2, move: 1, lang: "zh" })</script>
    <script src="key-maze.js"></script>`);
  await expect(page.locator(".narration")).toContainText("第 2 步尝试向上");
  expect(await read(page.locator("key-maze"), ["algorithm", "position", "move"])).toEqual(["dfs", 2, 1]);
});

test("what the reader does comes back as events", async ({ page, host }) => {
  await host(FIGURE);
  await frames(page, 5);
  await page.locator("key-maze").evaluate((node) => {
    window.heard = [];
    node.addEventListener("runchange", () => window.heard.push(node.algorithm));
    node.addEventListener("viewchange", () => window.heard.push([node.paused, node.parents]));
    node.speed = 1;
  });
  await chooseRun(page, "bfs");
  await frames(page);
  for (const name of ["Play", "Pause"]) {
    await page.getByRole("button", { name, exact: true }).click();
    await frames(page);
  }
  await (await inMenu(page, "Arrows to parents")).check();
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual(["bfs", [false, false], [true, false], [true, true]]);
});

test("only a standalone element takes the page's keys", async ({ page, host }) => {
  await host(FIGURE);
  const element = page.locator("key-maze");
  await page.keyboard.press("ArrowRight");
  await element.evaluate((node) => Object.assign(node, { standalone: true }));
  await page.keyboard.press("ArrowRight");
  expect(await read(element, ["position"])).toEqual([1]);
});
