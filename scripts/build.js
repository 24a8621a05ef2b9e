/** `npm run build`: writes `dist/`. */
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { ensurePackages, ensureWasmTarget } from "./setup.js";
import { run, say } from "./shell.js";
import { buildWasm } from "./wasm.js";

const MOST_GZIPPED = 150_000;

ensurePackages();
ensureWasmTarget();
buildWasm("wasm");
buildWasm("site");

const esbuild = await import("esbuild");

/** A style sheet that is imported becomes its minified text. @type {import("esbuild").Plugin} */
const styleAsText = {
  name: "style-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** The source names the site's engine; everything else gets the smaller one. @type {import("esbuild").Plugin} */
const smallEngine = {
  name: "small-engine",
  setup(build) {
    build.onResolve({ filter: /build\/site\// }, ({ path }) => ({
      path: resolve("build/wasm", path.split("/").at(-1) ?? ""),
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, target: "es2022", loader: { ".py": "text" }, logLevel: "warning" };
const small = { ...common, plugins: [styleAsText, smallEngine] };

say("bundling");
rmSync("dist", { recursive: true, force: true });
await Promise.all([
  esbuild.build({ ...small, entryPoints: { "key-maze": "www/element/index.js" }, outdir: "dist" }),
  esbuild.build({
    ...small,
    entryPoints: { keymaze: "www/engine/api.js", element: "www/element/index.js" },
    format: "esm",
    splitting: true,
    outdir: "dist",
  }),
  esbuild.build({ ...small, entryPoints: { embed: "www/site/embed-page.js" }, outdir: "dist/site" }),
  esbuild.build({ ...common, plugins: [styleAsText], entryPoints: { site: "www/site/main.js" }, outdir: "dist/site" }),
  esbuild.build({ ...common, entryPoints: ["www/styles/site.css"], outdir: "dist/site" }),
]);

const script = readFileSync("dist/key-maze.js", "utf8");
for (const page of ["index.html", "embed.html", "icon.svg"]) cpSync(`www/${page}`, `dist/site/${page}`);
cpSync("dist/key-maze.js", "dist/site/key-maze.js");
// The Embed dialog needs the script's text, and a page on file:// can load a script but not fetch it.
writeFileSync("dist/site/key-maze-text.js", `globalThis.keyMazeText=${JSON.stringify(script)};\n`);
for (const types of ["keymaze.d.ts", "element.d.ts"]) cpSync(`www/types/${types}`, `dist/${types}`);
cpSync("www/types/element.d.ts", "build/element.ts");
run("npx", ["cem", "analyze", "--quiet", "--config", "scripts/manifest.config.js"]);

const gzipped = gzipSync(script, { level: 9 }).length;
say(`dist/key-maze.js is ${(gzipped / 1000).toFixed(1)} kB gzipped (at most ${MOST_GZIPPED / 1000} kB)`);
if (gzipped > MOST_GZIPPED) process.exit(1);
