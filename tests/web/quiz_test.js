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
const has = (tab, selector, name) => tab.read(selector, `it.classList.contains("${name}")`);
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
    await tab.waitFor(".score", "Score 1 / 19");
    assert.equal(await label(tab, square(1, "c4")), "c4, White: Bishop");
    assert.doesNotMatch(await tab.read(status(1)), /Solved/);
    assert.equal(await tab.read(`${exercise(1)} .mark`), "✓");
  },
  async "a mate in two by keyboard"(tab) {
    await tab.keys("Tab", ...times(4, "ArrowDown"), ...times(2, "ArrowRight"), "Enter");
    await tab.keys(...times(3, "ArrowUp"), ...times(3, "ArrowRight"), "Enter");
    await tab.waitFor(status(1), "Ke7");
    await tab.keys(...times(4, "ArrowDown"), ...times(3, "ArrowLeft"), "Enter");
    await tab.keys("ArrowUp", "ArrowUp", "ArrowRight", "Enter");
    await tab.waitFor(status(1), "Solved");
  },
  async "a wrong move is shown with its refutation, and taken back"(tab) {
    await tap(tab, 1, "e1 e5 e8");
    await tab.waitFor(status(1), "not possible");
    await tap(tab, 1, "e1 d1");
    assert.equal(await label(tab, square(1, "d1")), "d1, White: King");
    await tab.waitFor(status(1), "6. Kxd1 ");
    assert.match(await tab.read(status(1)), /no mate in time/);
    assert.ok(await tab.shows(status(1)));
    await tap(tab, 1, "c4");
    assert.equal(await label(tab, square(1, "d1")), "d1, Black: Bishop");
    assert.match(await tab.read(status(1)), /Tap a piece/);
    await tap(tab, 16, "g1 g6");
    await tab.waitFor(status(16), "Stalemate");
    await tab.waitFor(".score", "Score 0 / 19 · Misses 2");
  },
  async "another winning move is no miss, and the key's words come with the point"(tab) {
    await tap(tab, 9, "g4 f5");
    await tab.waitFor(status(9), "Ke7");
    await tap(tab, 9, "f5 e5");
    await tab.waitFor(status(9), "works too");
    await tap(tab, 9, "f5 g6");
    await tab.waitFor(status(9), "Kf8");
    await tap(tab, 9, "g6 f6");
    await tab.waitFor(status(9), "Solved");
    assert.match(await tab.read(exercise(9), "it.innerText"), /opposition/);
    await tab.waitFor(".score", "Score 1 / 19 · Misses 0");
  },
  async "help comes in steps, and says what costs the point"(tab) {
    assert.doesNotMatch(await tab.read(exercise(9), "it.innerText"), /goes first/);
    await tab.press(exercise(9), "Help");
    assert.match(await tab.read(exercise(9), "it.innerText"), /goes first/);
    assert.equal(await tab.read(`${exercise(9)} .mark`), "");
    await tab.press(exercise(9), "Show the piece (no point then)");
    assert.ok(await has(tab, square(9, "g4"), "hinted"));
    assert.equal(await tab.read(`${exercise(9)} .mark`), "with help");
    await tab.press(exercise(9), "Show the answer");
    await tab.waitFor(status(9), "Kf6");
    assert.equal(await label(tab, square(9, "f6")), "f6, White: King");
    await tab.waitFor(".score", "Score 0 /");
  },
  async "a second key, by dragging; a finger first taps the piece, and else scrolls"(tab) {
    if (tab.touch) {
      await tab.drag(square(2, "d1"), square(2, "d8"));
      assert.equal(await label(tab, square(2, "d1")), "d1, White: Rook");
      await tab.load("Page.reload");
      await tap(tab, 2, "d1");
    }
    await tab.drag(square(2, "d1"), square(2, "d8"));
    await tab.waitFor(status(2), "Rd8# – Solved");
    await tab.waitFor(".score", "Score 2 /");
  },
  async "a promotion is chosen on the board"(tab) {
    await tap(tab, 3, "f7 f8");
    await tab.drag(`${exercise(3)} .board .promotion button`);
    await tab.waitFor(status(3), "not mate");
    await tap(tab, 3, "f7 f8");
    await tab.drag(`${exercise(3)} .board .promotion button:last-child`);
    await tab.waitFor(status(3), "Solved");
    assert.equal(await label(tab, square(3, "f8")), "f8, White: Knight");
  },
  async "wrong squares are marked and let go, and a placed piece is drawn"(tab) {
    await tap(tab, 4, "a1 b3 b2");
    await tab.press(exercise(4), "Done");
    await tab.waitFor(status(4), "cross");
    assert.ok(await has(tab, square(4, "b2"), "wrong"));
    assert.ok(!(await has(tab, square(4, "a1"), "wrong")));
    await tap(tab, 4, "b2");
    await tab.press(exercise(4), "Done");
    await tab.waitFor(status(4), "missing");
    await tap(tab, 4, "c2");
    await tab.press(exercise(4), "Done");
    await tab.waitFor(status(4), "Solved");
    await tap(tab, 13, "h8");
    assert.equal(await label(tab, square(13, "h8")), "h8, White: Rook");
  },
  async "either route is right, and each beginner's mistake has its words"(tab) {
    for (const route of ["a3 c3", "c1 c3"]) {
      await tap(tab, 5, `b1 ${route}`);
      await tab.waitFor(status(5), "c3 – Solved");
      await tab.press(exercise(5), "Start again");
    }
    const mistakes = [
      [10, "e1 e2", "in check"],
      [11, "a2", "takes nothing"],
      [12, "a3", "attacked"],
      [12, "h1", "shorter"],
    ];
    for (const [number, squares, words] of mistakes) {
      await tap(tab, number, squares);
      await tab.waitFor(status(number), words);
    }
  },
  async "parts take turns on their board, each with its words above it"(tab) {
    await tab.press(exercise(6), "White");
    await tab.read(`${exercise(6)} input`, "(it.value = 1, it.dispatchEvent(new Event('input')))");
    await tab.press(`${exercise(6)} .question`, "Done");
    await tap(tab, 6, "d8");
    await tab.press(exercise(6), "Done");
    await tab.press(exercise(6), "Next question");
    assert.match(await tab.read(`${exercise(6)} .prompt`), /captures.*Black to play/s);
    await tap(tab, 6, "d8 d5");
    await tab.press(exercise(6), "Done");
    await tab.waitFor(".score", "Score 3 / 19 · Misses 0");
  },
  async "a hint with nothing to show costs nothing, and a right but partial answer is no miss"(tab) {
    await tab.press(exercise(10), "Done");
    for (const square of ["d1", "d2", "f1", "f2"]) await tap(tab, 10, `e1 ${square}`);
    for (const words of ["Help", "Show the piece", "Done"]) await tab.press(exercise(10), words);
    await tab.waitFor(".score", "Score 1 / 19 · Misses 0");
  },
  async "a square is named by its file and its rank"(tab) {
    for (const words of ["c", "5", "Done", "4", "Done"]) await tab.press(exercise(14), words);
    await tab.waitFor(".score", "Score 1 / 19 · Misses 1");
  },
  async "given moves, a lost game, and no points after a look at the answer"(tab) {
    await tab.press(exercise(7), "Play these");
    await tap(tab, 7, "e1 e8");
    await tab.press(exercise(15), "Kd8");
    await tap(tab, 15, "e6 f7");
    await tab.drag(`${exercise(8)} li button`);
    assert.ok(await has(tab, `${exercise(8)} li button`, "wrong"));
    await tab.drag(`${exercise(8)} summary`);
    await tab.drag(`${exercise(8)} li:last-child button`);
    await tab.waitFor(status(8), "Solved");
    await tab.waitFor(".score", "Score 2 /");
    await tab.waitFor(status(17), "open the answer");
  },
  async "a score outlasts a second tab, a new exercise and one tap on Clear"(tab, { browser, device, folder }) {
    const source = fs.readFileSync(path.join(__dirname, "quiz.yaml"), "utf8");
    const longer = path.join(folder, "longer.yaml");
    fs.writeFileSync(longer, source.replace("- exercises:\n", "$&      - {white: Kh1, goal: reach of h1}\n"));
    const other = await browser.open(build(longer, folder), { ...device, beside: tab });
    await tap(other, 17, "g1 g7");
    await other.waitFor(".score", "Score 1 / 20");
    await tab.send("Page.bringToFront");
    await tap(tab, 2, "d1 d8");
    await tab.waitFor(".score", "Score 3 / 19");
    await other.send("Page.close");
    await tab.read(".results input", "(it.value = 'A <b>', it.dispatchEvent(new Event('input')))");
    assert.match(await tab.read(".report"), /\nA <b>\nScore 3 \/ 19.*\n1: not solved\n2: ✓\n[^]*\n6C: /);
    await tab.read("html", "localStorage.setItem('caxton-0123abcd', 'kept')");
    await tab.press(".results", "Clear the score");
    await tab.waitFor(".score", "Score 3 /");
    await tab.press(".results", "Yes, clear");
    assert.equal(await tab.read("html", "localStorage.getItem('caxton-0123abcd')"), "kept");
    await tab.waitFor(".score", "Score 0 /");
  },
  async "a game's board stays in view, and follows the keys and each move that is tapped"(tab) {
    await tab.read(".annotated", "it.scrollIntoView()");
    await tab.keys(...times(7, "ArrowRight"));
    assert.match(await label(tab, ".replay svg"), /White: Rook f1/);
    assert.match(await tab.read("[aria-current]"), /O-O|0-0|O–O|0–0/);
    await tab.keys(...times(2, "ArrowRight"));
    assert.ok(await tab.shows(".replay .board"));
    assert.ok(await tab.shows("[aria-current]"));
    await tab.read('[data-step="5"]', "it.click()");
    await tab.keys("ArrowRight");
    assert.match(await tab.read("[aria-current]"), /a6/);
    assert.match(await label(tab, ".replay svg"), /White: Bishop b5/);
    assert.equal(await tab.read(".replay", "it.querySelectorAll('.last').length"), 2);
  },
  async "a move that a remark quotes can be tapped, and the game does not run on into it"(tab) {
    const quoted = (text) => `[...it.querySelectorAll("[data-step]")].find(each => /${text}/.test(each.textContent))`;
    await tab.read(".annotated", `${quoted("Ng5")}.click()`);
    assert.match(await label(tab, ".replay svg"), /Knight[^.;]*g5/);
    await tab.keys("ArrowRight");
    assert.match(await tab.read("[aria-current]"), /d5/);
    await tab.read(".annotated", `${quoted("d6")}.click()`);
    await tab.keys("ArrowLeft", "ArrowRight");
    assert.match(await tab.read("[aria-current]"), /d3/);
  },
  async "a wrong choice gets the key's reason"(tab) {
    await tab.press(exercise(18), "Rxc7");
    await tab.waitFor(status(18), "Rxc7? (no check)");
  },
  async "on a phone held sideways, a board and what is said of it fit"(tab) {
    const sideways = { width: 640, height: 360, deviceScaleFactor: 1, mobile: tab.touch };
    await tab.send("Emulation.setDeviceMetricsOverride", sideways);
    await tap(tab, 16, "g1 g6");
    for (const part of [`${exercise(16)} .board`, status(16)]) assert.ok(await tab.shows(part), part);
    await tab.read('[data-step="5"]', "it.click()");
    for (const part of [".replay .board", "[aria-current]"]) assert.ok(await tab.shows(part), part);
  },
  async "a movie's caption follows its board"(tab) {
    await tab.drag(".movie .replay button:last-child");
    assert.match(await tab.read(".movie .current"), /quickest/);
    await tab.keys("ArrowLeft", "ArrowLeft");
    assert.match(await tab.read(".movie .current"), /weak start/);
    assert.ok(await tab.shows(".movie .still .board"));
  },
  async "links name their place, indents show, and the contents are at hand"(tab) {
    assert.match(await tab.read("main", "it.innerText"), /The game is →.(Game 1. )?The Italian\./);
    const indent = (selector) => tab.read(selector, "parseFloat(getComputedStyle(it).paddingLeft)");
    assert.ok((await indent(".depth1")) > 10 && (await indent("blockquote")) > 10);
    await tab.drag(".bar summary");
    assert.ok(await tab.read(".bar a[href]:not(.score)", "it.getBoundingClientRect().height >= 40"));
    await tab.drag(".bar li li a");
    assert.ok(await tab.shows(".annotated .replay"));
  },
  async "in print, a lesson keeps its boards, its name fields and its lines"(tab, { folder }) {
    tab.url = `file://${build(path.join(__dirname, "lessons.yaml"), folder)}`;
    await tab.load("Page.navigate", { url: tab.url });
    const input = Buffer.from((await tab.send("Page.printToPDF")).data, "base64");
    const pages = execFileSync("pdftotext", ["-", "-"], { input }).toString().split("\f");
    for (const piece of ["Rook", "Bishop"]) {
      const page = pages.find((each) => each.includes(`${piece} moves`));
      for (const words of ["Name", `${piece} in the middle`, `${piece} on a1`, `${piece} on c2`])
        assert.ok(page.replace(/\s+/g, " ").includes(words), `${words} in ${page}`);
    }
    await tab.send("Emulation.setEmulatedMedia", { media: "print" });
    assert.equal(await tab.read(".lines", "[...it.children].filter(each => each.offsetHeight > 15).length"), 3);
  },
  async "axe-core finds nothing"(tab) {
    await tap(tab, 16, "g1 g6");
    await tab.press(exercise(9), "Help");
    await tab.drag('[data-step="2"]');
    await tab.send("Runtime.evaluate", { expression: fs.readFileSync(require.resolve("axe-core/axe.min.js"), "utf8") });
    const faults = "all => all.violations.map(each => each.id + ' ' + each.nodes[0].html)";
    assert.deepEqual(await tab.read("html", `axe.run(it, {preload: false}).then(${faults})`), []);
  },
  async "text stays text, and fits the width"(tab) {
    assert.match(await tab.read("title"), /<script>/);
    assert.equal(await tab.read("img", "it"), null);
    assert.ok(await tab.read("html", "it.scrollWidth <= it.clientWidth"));
  },
  async "a problem has its five stars and its count of pieces"(tab) {
    assert.equal(await tab.read(`${exercise(2)} .number`, "it.textContent"), "2 ★★☆☆☆");
    assert.equal(await tab.read(`${exercise(2)} > .centre`, "it.textContent"), "(3 + 4)");
  },
  async "without scripts, an answer is behind a disclosure"(tab) {
    const shown = () => tab.read(exercise(1), "it.innerText");
    assert.doesNotMatch(await shown(), /Bxf7/);
    await tab.drag(`${exercise(1)} summary`);
    assert.match(await shown(), /Bxf7/);
    assert.equal(await tab.read("button", "it"), null);
  },
};

/** Gives the page's path. */
function build(source, folder) {
  const file = path.join(folder, `${path.parse(source).name}.html`);
  execFileSync(process.env.CAXTON, ["build", source, "-o", file], { stdio: "pipe" });
  return file;
}

async function run(file, name, setting) {
  const { browser, device } = setting;
  const tab = await browser.open(file, { ...device, scripts: !name.startsWith("without scripts") });
  try {
    await tests[name](tab, setting);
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
  // axe-core comes from npm and not from the system's packages, so it has a run of its own that can be skipped.
  const audits = process.argv[2] === "axe";
  const names = Object.keys(tests).filter((name) => name.startsWith("axe-core") === audits);
  if (audits && !fs.existsSync(path.join(process.env.NODE_PATH, "axe-core"))) process.exit(77);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "caxton-web-"));
  const file = build(path.join(__dirname, "quiz.yaml"), folder);
  const browser = new Browser(path.join(folder, "profile"));
  for (const device of [{ width: 360, height: 640, touch: true }, { width: 1200, height: 800, touch: false }]) {
    for (const name of names) await run(file, name, { browser, device, folder });
  }
  await browser.close();
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
