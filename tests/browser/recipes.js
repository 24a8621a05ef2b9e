import { readFileSync } from "node:fs";

const page = readFileSync("docs/embedding.md", "utf8");

/** The code blocks under a heading of `docs/embedding.md`, so that what is documented is what is tested. */
export function recipe(heading) {
  const section = page.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
}
