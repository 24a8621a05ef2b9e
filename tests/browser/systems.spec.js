/** The board under the settings and accidents of other browsers. */
import { readFileSync } from "node:fs";
import { board, cellFinder, expect, frames, position, snapshot, test } from "./page.js";

const SCRIPT = '<script src="key-maze.js"></script>';
const FIGURE = '<key-maze position="0">@.!.a\n.#A##\n.#..*</key-maze>';
const LARGE = `<key-maze>@${".".repeat(299)}\n${`${".".repeat(300)}\n`.repeat(98)}${".".repeat(299)}*</key-maze>`;

const pixel = (canvas, point) =>
  canvas.evaluate((node, [x, y]) => {
    const { left, top } = node.getBoundingClientRect();
    return [...node.getContext("2d").getImageData(x - left, y - top, 1, 1).data];
  }, point);

test("forced colours leave the board as it is", async ({ page, host }) => {
  await host(SCRIPT + FIGURE);
  await frames(page, 5);
  const at = await cellFinder(board(page), 3, 5);
  const colours = () => Promise.all([at(1, 1), at(2, 0)].map((point) => pixel(board(page), point)));
  const usual = await colours();
  await page.emulateMedia({ forcedColors: "active" });
  await page.reload();
  await expect.poll(colours).toEqual(usual);
});

test("the built styles use nothing that the oldest named browsers lack", () => {
  for (const path of ["dist/key-maze.js", "dist/site/site.css"])
    expect(readFileSync(path, "utf8")).not.toContain("light-dark(");
});

test("the theme attribute overrules the system's, both ways", async ({ page, host }) => {
  for (const [colorScheme, theme, wall] of [
    ["dark", "auto", [0x68, 0x72, 0x87, 255]],
    ["dark", "light", [0x4b, 0x53, 0x62, 255]],
    ["light", "dark", [0x68, 0x72, 0x87, 255]],
  ]) {
    await page.emulateMedia({ colorScheme });
    await host(SCRIPT + FIGURE.replace("position", `theme="${theme}" position`));
    expect(await pixel(board(page), (await cellFinder(board(page), 3, 5))(1, 1))).toEqual(wall);
  }
});

test("a colour may be in any notation, and a transparent floor shows the page", async ({ page, host }) => {
  await host(SCRIPT + FIGURE + LARGE);
  const [small, large] = [board(page).first(), board(page).last()];
  const floor = (await cellFinder(small, 3, 5))(2, 0);
  const set = (colour) => page.evaluate((value) => document.body.style.setProperty("--keymaze-floor", value), colour);
  await set("oklch(0.62796 0.25768 29.234)");
  await expect.poll(() => pixel(small, floor)).toEqual([255, 0, 0, 255]);
  await set("transparent");
  await expect.poll(() => pixel(small, floor)).toEqual([0, 0, 0, 0]);
  await large.scrollIntoViewIfNeeded();
  await frames(page);
  const { x, y, width, height } = await large.boundingBox();
  expect(await pixel(large, [x + width / 2, y + height / 2])).toEqual([0, 0, 0, 0]);
});

test("after the browser wipes every canvas, the picture returns", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.contexts.add(getContext.apply(this, args));
      return getContext.apply(this, args);
    };
  });
  await host(
    SCRIPT +
      LARGE.replace(">@.", ' view="stack" position="9" style="height: 200px">@a') +
      FIGURE.replace('position="0"', 'position="9" panels="board layers"'),
  );
  const look = () => page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  await frames(page, 10);
  const before = await look();
  await page.evaluate(() => {
    for (const context of window.contexts) context.reset();
    for (const { canvas } of window.contexts) canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(look).toEqual(before);
});

test("moved to another document, the element keeps its look, its size and its place", async ({ page, host }) => {
  await host(
    `${SCRIPT}<div style="width: 600px">${FIGURE}</div><iframe title="Other" width="616" height="600"></iframe>`,
  );
  await page.locator("key-maze").evaluate((node) => node.seek(5));
  await frames(page, 5);
  const before = await snapshot(board(page));
  await page.locator("key-maze").evaluate((node) => frames[0].document.body.append(node));
  const moved = page.frameLocator("iframe");
  await expect.poll(() => snapshot(board(moved))).toBe(before);
  await moved.getByLabel("Step forward").click();
  expect(await position(moved.locator("key-maze"))).toBe(6);
});

test.describe(() => {
  test.use({ expectedErrors: /old-browser/ });

  test("a browser that is too old is told so", async ({ page, host, site }) => {
    await page.addInitScript(() => {
      delete Document.prototype.adoptedStyleSheets;
      delete ShadowRoot.prototype.adoptedStyleSheets;
    });
    for (const open of [() => host(SCRIPT + FIGURE), site]) {
      await open();
      await expect(page.getByRole("alert")).toContainText("This browser is too old");
    }
  });
});
