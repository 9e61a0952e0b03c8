// The web quiz in Chromium. CAXTON names the program; with CAXTON_SCREENSHOTS, each test leaves a picture there.
"use strict";
const assert = require("assert").strict;
const { execFileSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { Browser } = require("./browser.js");

const exercise = (number) => `[data-exercise="${number - 1}"]`;
const square = (number, name) => `${exercise(number)} [data-square="${name}"]`;
const status = (number) => `${exercise(number)} .status`;
const control = (number, index = 1) => `${exercise(number)} .controls button:nth-of-type(${index})`;
const label = (tab, selector) => tab.read(selector, "it.getAttribute('aria-label')");
const times = (count, key) => Array(count).fill(key);

async function tap(tab, number, squares) {
  for (const name of squares.split(" ")) await tab.drag(square(number, name));
}

const tests = {
  async "a mate in two by tapping, kept over a reload"(tab) {
    await tap(tab, 1, "c4 f7");
    await tab.waitFor(status(1), "Ke7");
    assert.equal(await label(tab, square(1, "e7")), "e7, Black: King");
    await tap(tab, 1, "c3 d5");
    await tab.waitFor(status(1), "Solved");
    await tab.load("Page.reload");
    await tab.waitFor(".score", "Score 1 / 11");
    assert.equal(await label(tab, square(1, "c4")), "c4, White: Bishop");
  },
  async "a mate in two by keyboard"(tab) {
    await tab.keys("Tab", ...times(4, "ArrowDown"), ...times(2, "ArrowRight"), "Enter");
    await tab.keys(...times(3, "ArrowUp"), ...times(3, "ArrowRight"), "Enter");
    await tab.waitFor(status(1), "Ke7");
    await tab.keys(...times(4, "ArrowDown"), ...times(3, "ArrowLeft"), "Enter");
    await tab.keys("ArrowUp", "ArrowUp", "ArrowRight", "Enter");
    await tab.waitFor(status(1), "Solved");
  },
  async "a wrong move and an impossible one"(tab) {
    await tap(tab, 1, "e1 e5 e8");
    await tab.waitFor(status(1), "not possible");
    await tap(tab, 1, "e1 d1");
    await tab.waitFor(status(1), "Try again");
    assert.equal(await label(tab, square(1, "d1")), "d1, Black: Bishop");
    await tab.waitFor(".score", "Score 0 / 11 · Misses 1");
  },
  async "a second key, by dragging"(tab) {
    await tab.drag(square(2, "d1"), square(2, "d8"));
    await tab.waitFor(status(2), "Rd8# Solved");
    await tab.waitFor(".score", "Score 2 /");
  },
  async "a promotion to a Knight"(tab) {
    await tap(tab, 3, "f7 f8");
    await tab.drag(control(3, 1));
    await tab.waitFor(status(3), "Try again");
    await tap(tab, 3, "f7 f8");
    await tab.drag(control(3, 4));
    await tab.waitFor(status(3), "Solved");
    assert.equal(await label(tab, square(3, "f8")), "f8, White: Knight");
  },
  async "a beginner's squares and either route"(tab) {
    await tap(tab, 4, "b3");
    await tab.drag(control(4));
    await tab.waitFor(status(4), "missing");
    await tap(tab, 4, "c2");
    await tab.drag(control(4));
    await tab.waitFor(status(4), "Solved");
    for (const route of ["a3 c3", "c1 c3"]) {
      await tap(tab, 5, `b1 ${route}`);
      await tab.waitFor(status(5), "c3 Solved");
      await tab.drag(control(5));
    }
  },
  async "parts take turns on their board"(tab) {
    await tab.read(`${exercise(6)} select`, "it.value = 'White, by 1 point'");
    await tab.drag(control(6));
    await tap(tab, 6, "d8");
    await tab.drag(`${exercise(6)} .active .controls button`);
    await tap(tab, 6, "d8 d5");
    await tab.drag(`${exercise(6)} .active .controls button`);
    await tab.waitFor(".score", "Score 3 / 11 · Misses 0");
  },
  async "given moves, and no points after a look at the answer"(tab) {
    await tab.drag(control(7));
    await tap(tab, 7, "e1 e8");
    await tab.waitFor(status(7), "Solved");
    await tab.drag(`${exercise(8)} summary`);
    await tab.drag(`${exercise(8)} li:last-child button`);
    await tab.waitFor(status(8), "Solved");
    await tab.waitFor(".score", "Score 1 /");
  },
  async "a game steps through"(tab) {
    await tab.drag(".replay button:nth-child(3)");
    await tab.waitFor(".replay .status", "e4");
    await tab.keys(...times(6, "ArrowRight"));
    assert.match(await label(tab, ".replay svg"), /White: Rook f1/);
    await tab.keys("ArrowLeft");
    assert.match(await label(tab, ".replay svg"), /White: King e1/);
  },
  async "text stays text, and fits the width"(tab) {
    assert.match(await tab.read("title"), /<script>/);
    assert.equal(await tab.read("img", "it"), null);
    assert.ok(await tab.read("html", "it.scrollWidth <= it.clientWidth"));
  },
  async "a problem has its five stars and its count of pieces"(tab) {
    assert.equal(await tab.read(`${exercise(2)} .number`, "it.textContent"), "2 ★★☆☆☆");
    assert.equal(await tab.read(`${exercise(2)} figure + p`, "it.textContent"), "(3 + 4)");
  },
  async "without scripts, an answer is behind a disclosure"(tab) {
    const shown = () => tab.read(exercise(1), "it.innerText");
    assert.doesNotMatch(await shown(), /Bxf7/);
    await tab.drag(`${exercise(1)} summary`);
    assert.match(await shown(), /Bxf7/);
    assert.equal(await tab.read("button", "it"), null);
  },
};

async function run(browser, file, name, device) {
  const tab = await browser.open(file, { ...device, scripts: !name.startsWith("without scripts") });
  try {
    await tests[name](tab);
    assert.deepEqual(tab.faults, []);
  } catch (error) {
    console.error(`FAILED at ${device.width}px: ${name}\n`, error, tab.faults);
    process.exitCode = 1;
  }
  if (process.env.CAXTON_SCREENSHOTS) {
    const picture = path.join(process.env.CAXTON_SCREENSHOTS, `${device.width}-${name.replace(/\W+/g, "-")}.png`);
    fs.writeFileSync(picture, (await tab.send("Page.captureScreenshot")).data, "base64");
  }
  await tab.send("Page.close");
}

async function main() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "caxton-web-"));
  const file = path.join(folder, "quiz.html");
  execFileSync(process.env.CAXTON, ["build", path.join(__dirname, "quiz.yaml"), "-o", file]);
  const browser = new Browser(path.join(folder, "profile"));
  for (const device of [{ width: 360, touch: true }, { width: 1200, touch: false }]) {
    for (const name of Object.keys(tests)) await run(browser, file, name, device);
  }
  await browser.close();
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
