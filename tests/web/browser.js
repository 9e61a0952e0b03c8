// Drives Chromium through its DevTools pipe, and records every error and request of a page.
"use strict";
const { spawn } = require("child_process");

class Browser {
  constructor(profile) {
    const flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"];
    // Chromium's sandbox does not start as root.
    if (process.getuid() === 0) flags.push("--no-sandbox");
    this.process = spawn("chromium", [...flags, "--remote-debugging-pipe", `--user-data-dir=${profile}`], {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    });
    this.calls = new Map();
    this.listeners = [];
    let unread = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (data) => {
      const messages = (unread + data).split("\0");
      unread = messages.pop();
      for (const message of messages.map((text) => JSON.parse(text))) {
        if (message.id) this.calls.get(message.id)(message);
        else this.listeners.forEach((listener) => listener(message));
      }
    });
  }

  send(method, params = {}, sessionId = undefined) {
    const id = this.calls.size + 1;
    this.process.stdio[3].write(JSON.stringify({ id, method, params, sessionId }) + "\0");
    return new Promise((resolve, reject) =>
      this.calls.set(id, ({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result)))
    );
  }

  /** Each tab has storage of its own, unless it is opened `beside` another. */
  async open(file, { width, height, touch, scripts = true, beside = undefined }) {
    const { browserContextId } = beside || (await this.send("Target.createBrowserContext"));
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = Object.assign(new Tab(this, sessionId, `file://${file}`, touch), { browserContextId });
    for (const domain of ["Page", "Runtime", "Network", "Log"]) await tab.send(`${domain}.enable`);
    await tab.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: touch });
    await tab.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
    await tab.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await tab.send("Emulation.setScriptExecutionDisabled", { value: !scripts });
    await tab.load("Page.navigate", { url: tab.url });
    return tab;
  }

  close() {
    const closed = new Promise((resolve) => this.process.on("exit", resolve));
    this.send("Browser.close");
    return closed;
  }
}

class Tab {
  constructor(browser, session, url, touch) {
    Object.assign(this, { browser, session, url, touch, faults: [], onLoad() {} });
    browser.listeners.push(({ sessionId, method, params }) => {
      if (sessionId !== session) return;
      if (method === "Page.loadEventFired") this.onLoad();
      if (["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"].includes(method))
        this.faults.push(JSON.stringify(params));
      const asked = method === "Network.requestWillBeSent" && params.request.url;
      if (asked && asked !== this.url && !asked.startsWith("data:")) this.faults.push(asked);
    });
  }

  send(method, params) {
    return this.browser.send(method, params, this.session);
  }

  load(method, params) {
    return Promise.all([new Promise((resolve) => (this.onLoad = resolve)), this.send(method, params)]);
  }

  /** `expression` may use `it`, the element. */
  async read(selector, expression = "it.textContent") {
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", {
      expression: `(it => ${expression})(document.querySelector(${JSON.stringify(selector)}))`,
      returnByValue: true,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(`${selector}: ${result.description}`);
    return result.value;
  }

  async waitFor(selector, words) {
    let text = "";
    for (let tries = 0; tries < 400; ++tries) {
      text = await this.read(selector);
      if (text.includes(words)) return text;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    throw new Error(`${selector} says "${text}", not "${words}"`);
  }

  /** Taps the button with these words. */
  async press(within, words) {
    const test = `each => each.textContent.includes(${JSON.stringify(words)})`;
    const found = `[...it.querySelectorAll("button")].find(${test})`;
    await this.read(within, `${found}.id = "next-tap"`);
    await this.drag("#next-tap");
    await this.read("#next-tap", "it && it.removeAttribute('id')");
  }

  /** Whether all of it is in the window, and nothing lies over its middle. */
  shows(selector) {
    const middle = "document.elementFromPoint(a.x + a.width / 2, a.y + a.height / 2)";
    const test = `a.top >= -1 && a.bottom <= innerHeight + 1 && it.contains(${middle})`;
    return this.read(selector, `(a => ${test})(it.getBoundingClientRect())`);
  }

  middleOf(selector) {
    return this.read(selector, "(a => ({x: a.x + a.width / 2, y: a.y + a.height / 2}))(it.getBoundingClientRect())");
  }

  /** With a finger or the mouse. Without `to` it is a tap. */
  async drag(from, to) {
    await this.read(from, "(it.closest('.board') || it).scrollIntoView({block: 'center'})");
    const start = await this.middleOf(from);
    const end = to ? await this.middleOf(to) : start;
    const events = [["touchStart", "mousePressed", start], ["touchMove", "mouseMoved", end]].slice(0, to ? 2 : 1);
    for (const [finger, mouse, at] of [...events, ["touchEnd", "mouseReleased", end]]) {
      const touchPoints = finger === "touchEnd" ? [] : [at];
      if (this.touch) await this.send("Input.dispatchTouchEvent", { type: finger, touchPoints });
      else await this.send("Input.dispatchMouseEvent", { type: mouse, ...at, button: "left", clickCount: 1 });
    }
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key === "Enter" ? "\r" : undefined });
      await this.send("Input.dispatchKeyEvent", { type: "keyUp", key });
    }
  }
}

module.exports = { Browser };
