import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "../../dist/keymaze.js";
import { GALLERY } from "../../www/site/gallery.js";
import { LEVELS } from "../../www/site/levels.js";
import { element as enElement } from "../../www/words/en.js";
import { languageOf, words } from "../../www/words/index.js";
import { lessons as enLessons } from "../../www/words/lessons.en.js";
import { lessons as zhLessons } from "../../www/words/lessons.zh.js";
import * as en from "../../www/words/site.en.js";
import * as zh from "../../www/words/site.zh.js";
import { element as zhElement } from "../../www/words/zh.js";

const engine = Object.fromEntries(
  [...readFileSync("src/diagnostic.rs", "utf8").matchAll(/^ {4}\w+ "([\w-]+)": "(.*)",$/gm)].map(([, code, text]) => [
    `problem.${code}`,
    text,
  ]),
);
const english = { ...enElement, ...en.link, ...en.site, ...enLessons };

/** Each key with the parameters that its words use. */
const shape = (catalogue) =>
  Object.fromEntries(Object.entries(catalogue).map(([key, text]) => [key, [...new Set(text.match(/\{\w+/g))].sort()]));

test("every message is in both languages, with the same parameters", () => {
  assert.ok(Object.keys(engine).length > 30);
  assert.deepEqual(shape(zhElement), shape({ ...enElement, ...engine }));
  assert.deepEqual(shape(zh.link), shape(en.link));
  assert.deepEqual(shape(zh.site), shape(en.site));
  assert.deepEqual(shape(zhLessons), shape(enLessons));
});

test("every key that the source spells out, and every built-in maze, has words", () => {
  const sources = readdirSync("www", { recursive: true }).filter((path) => path.endsWith(".js"));
  const used = sources.flatMap((path) =>
    [...readFileSync(`www/${path}`, "utf8").matchAll(/\b(?:t|rich)\("([\w.-]+)"/g)].map(([, key]) => key),
  );
  const named = [...GALLERY.map(({ id }) => `example.${id}`), ...LEVELS.map(({ id }) => `level.${id}`)].flatMap(
    (key) => [key, `${key}.point`],
  );
  assert.ok(used.length > 100);
  assert.deepEqual(
    [...used, ...named].filter((key) => !(key in english)),
    [],
  );
});

test("an engine error is worded in either language, and the user's text stays as it is", () => {
  assert.throws(
    () => parse("**{1}**: x\n@*"),
    (error) => {
      assert.equal(words("en").problem(error), error.message);
      assert.match(words("zh").problem(error), /^第 1 行第 1 列：“\*\*\{1\}\*\*”不是设置项/);
      return true;
    },
  );
});

test("the first language that there are words for is chosen", () => {
  assert.deepEqual([["zh-TW", "en"], ["fr", "zh"], ["en-GB", "zh"], ["fr"]].map(languageOf), ["zh", "zh", "en", "en"]);
});
