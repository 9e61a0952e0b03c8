// One pass through the web quiz in WebKitGTK, since iPhones run WebKit. It needs a display; CAXTON names the program.
"use strict";
const assert = require("assert").strict;
const { execFileSync, spawn } = require("child_process");
const fs = require("fs");
const http = require("http");
const net = require("net");
const os = require("os");
const path = require("path");

const pause = () => new Promise((resolve) => setTimeout(resolve, 100));

/** Tries for ten seconds. */
async function eventually(action) {
  for (let tries = 1; ; ++tries) {
    try {
      return await action();
    } catch (error) {
      if (tries === 100) throw error;
      await pause();
    }
  }
}

function freePort() {
  return new Promise((resolve) => {
    const server = net.createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

function request(port, method, address, body = {}) {
  return new Promise((resolve, reject) => {
    const asked = http.request({ host: "127.0.0.1", port, method, path: address }, async (response) => {
      let text = "";
      for await (const part of response.setEncoding("utf8")) text += part;
      return response.statusCode === 200 ? resolve(JSON.parse(text).value) : reject(new Error(text));
    });
    asked.on("error", reject).end(method === "POST" ? JSON.stringify(body) : undefined);
  });
}

async function play(send, file) {
  const find = "const it = document.querySelector(arguments[0]);";
  const run = (selector, script) => send("POST", "/execute/sync", { script: find + script, args: [selector] });
  const says = (selector, words) =>
    eventually(async () => assert.match(await run(selector, "return it.textContent"), words));
  const click = async (selector) => {
    const found = await run(selector, "it.scrollIntoView({block: 'center'}); return it");
    await send("POST", `/element/${Object.values(found)[0]}/click`);
  };
  const tap = async (number, squares) => {
    for (const name of squares.split(" ")) await click(`[data-exercise="${number - 1}"] [data-square="${name}"]`);
  };
  await send("POST", "/url", { url: `file://${file}` });
  await tap(1, "c4 f7");
  await says('[data-exercise="0"] .status', /Ke7/);
  await tap(1, "c3 d5");
  await tap(3, "f7 f8");
  await click(".promotion button:last-child");
  await tap(16, "g1 g6");
  await says('[data-exercise="15"] .status', /Stalemate/);
  await send("POST", "/refresh");
  await says(".score", /Score 2 \/ 19 · Misses 1/);
  await click('[data-step="5"]');
  await says(".replay .status", /Bb5/);
  assert.ok(await run(".replay .board", "const a = it.getBoundingClientRect(); return a.top >= 0 && a.height > 150"));
  const pictures = process.env.CAXTON_SCREENSHOTS;
  if (pictures) fs.writeFileSync(path.join(pictures, "webkit.png"), await send("GET", "/screenshot"), "base64");
}

async function main() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "caxton-webkit-"));
  const file = path.join(folder, "quiz.html");
  execFileSync(process.env.CAXTON, ["build", path.join(__dirname, "quiz.yaml"), "-o", file], { stdio: "pipe" });
  const port = await freePort();
  const env = { ...process.env, HOME: folder };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env });
  try {
    await eventually(() => request(port, "GET", "/status"));
    const { sessionId } = await request(port, "POST", "/session", { capabilities: {} });
    const send = (method, address, body) => request(port, method, `/session/${sessionId}${address}`, body);
    await play(send, file).finally(() => send("DELETE", ""));
  } finally {
    driver.kill();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
