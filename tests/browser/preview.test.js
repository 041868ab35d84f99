// What an author sees under `sitegen serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { launch, open } from "./support/browser.js";
import { BINARY, fixture } from "./support/site.js";

/**
 * The address that the server announces.
 * @param {import("node:child_process").ChildProcessWithoutNullStreams} server
 * @returns {Promise<string>}
 */
function address(server) {
  return new Promise((resolve, reject) => {
    let said = "";
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => {
        said += text;
        const url = /http:\/\/(127\.0\.0\.1|localhost):\d+\/\S*(?=\s)/.exec(said);
        if (url) resolve(url[0]);
      });
    }
    server.on("error", reject).on("exit", () => reject(new Error(said)));
  });
}

test("a save reloads the page where it was, and a fault comes and goes", { timeout: 120_000 }, async (t) => {
  const root = fixture();
  const server = spawn(BINARY, ["serve", "--root", root, "--port", "0"]);
  t.after(() => server.kill());
  const browser = await launch();
  t.after(() => browser.close());
  const { page } = await open(browser, await address(server), { viewport: { width: 800, height: 400 } });

  const file = path.join(root, "content/tiny.md");
  const original = fs.readFileSync(file, "utf8");
  /** @param {string} text */
  const append = (text) => fs.writeFileSync(file, `${original}\n${text}\n`);

  await page.goto("tiny/");
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 600)));
  append("A first afterthought.");
  await page.getByText("A first afterthought.").waitFor();
  await page.waitForFunction(() => Math.abs(scrollY - 600) < 5);

  const fault = page.getByRole("alert").filter({ hasText: /claim is false[^]*tiny\.md/ });
  append("Surely `! tiny(2) > tiny(1)`.");
  await fault.waitFor();
  assert.equal(await page.getByText("A first afterthought.").count(), 1, "the last good page is still there");

  append("A second afterthought.");
  await page.getByText("A second afterthought.").waitFor();
  await fault.waitFor({ state: "hidden" });
  assert.ok(!fs.existsSync(path.join(root, "public")));
});
