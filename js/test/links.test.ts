import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pages } from "../../scripts/docs-pages.js";

const prose = (page: string) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** A page's headings, as GitHub spells them in a link. */
const anchors = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) => {
  const text = prose(page).replace(/`[^`\n]*`/g, "");
  return [...text.matchAll(/(?:\]\(|src=")(?!\w+:)([^)#"]*)(?:#([^)"]+))?/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
});

test("every link in the docs leads to a file, and to a heading that it has", () => {
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchors(target).includes(anchor)),
  );
  assert.deepEqual(broken, []);
});

test("every page of the docs is in its reader's index, and each index in the README", () => {
  const indexOf = (one: string) => (one.endsWith("/README.md") ? "README.md" : join(dirname(one), "README.md"));
  const lost = pages.filter(
    (one) => one.startsWith("docs/") && !links.some(({ page, target }) => target === one && page === indexOf(one)),
  );
  assert.deepEqual(lost, []);
});
