// The reader's score, which the browser keeps from one visit to the next, and the results to hand in.
/* global page, words, make, button, part */
/* exported Score */

class Score {
  constructor() {
    /** @type {{id: string, name: string, points: number}[]} */
    this.tasks = [];
    /** @type {(() => void)[]} They are called after each change. */
    this.listeners = [];
    /** @type {Map<string, string>} Where the browser forbids storage, the score lasts until the page is closed. */
    this.unstored = new Map();
    addEventListener("storage", () => this.tell());
  }

  tell() {
    for (const listener of this.listeners) listener();
  }

  /**
   * Each task has a key of its own and is read anew each time, so that tabs lose nothing of each other's.
   * @param {string} key
   */
  read(key) {
    try {
      return this.unstored.get(key) || localStorage.getItem(`${page.id} ${key}`) || "";
    } catch (error) {
      return "";
    }
  }

  /** @param {string} key @param {string} value */
  write(key, value) {
    try {
      if (value) localStorage.setItem(`${page.id} ${key}`, value);
      else localStorage.removeItem(`${page.id} ${key}`);
      this.unstored.delete(key);
    } catch (error) {
      this.unstored.set(key, value);
    }
  }

  /** @param {string} task */
  of(task) {
    const [solved, helped, misses] = this.read(task).split(" ").map(Number);
    return { solved: solved > 0, helped: helped > 0, misses: misses || 0 };
  }

  /**
   * Nothing that happens after a task is solved changes its result.
   * @param {string} task @param {{solved?: boolean, helped?: boolean, misses?: number}} change
   */
  record(task, change) {
    const before = this.of(task);
    if (before.solved) return;
    const { solved, helped, misses } = { ...before, ...change };
    this.write(task, [solved, helped, misses].map(Number).join(" "));
    this.tell();
  }

  /** @param {string} task */
  solve(task) {
    this.record(task, { solved: true });
  }

  /** @param {string} task It earns no points from now on. */
  help(task) {
    this.record(task, { helped: true });
  }

  /** @param {string} task */
  miss(task) {
    this.record(task, { misses: this.of(task).misses + 1 });
  }

  /** @param {string} task */
  mark(task) {
    const { solved, helped } = this.of(task);
    return [solved ? "✓" : "", helped ? words.helped : ""].join(" ").trim();
  }

  totals() {
    let [earned, total, missed] = [0, 0, 0];
    for (const { id, points } of this.tasks) {
      const { solved, helped, misses } = this.of(id);
      total += points;
      missed += misses;
      if (solved && !helped) earned += points;
    }
    return { earned, total, missed };
  }

  summary() {
    const { earned, total, missed } = this.totals();
    return `${words.score} ${earned} / ${total} · ${words.misses} ${missed}`;
  }

  report() {
    const lines = this.tasks.map(({ id, name }) => {
      const { solved, helped, misses } = this.of(id);
      const notes = [solved ? "✓" : words.unsolved, helped && words.helped, misses && `${words.misses} ${misses}`];
      return `${name}: ${notes.filter(Boolean).join(", ")}`;
    });
    return [document.title, this.read("name"), this.summary(), ...lines].filter(Boolean).join("\n");
  }

  /**
   * It takes two taps, and the second is not where the first was.
   * @param {() => void} onReset
   */
  clearing(onReset) {
    const row = make("div", "controls clearing");
    /** @param {HTMLElement[]} buttons */
    const offer = (...buttons) => {
      const hadFocus = row.contains(document.activeElement);
      row.textContent = "";
      row.append(...buttons);
      if (hadFocus) buttons[0].focus();
    };
    const clear = () => {
      for (const { id } of this.tasks) this.write(id, "");
      onReset();
      this.tell();
      offer(first);
    };
    const keep = button(words.keep, () => offer(first));
    const first = button(words.reset, () => offer(keep, button(words["reset-sure"], clear)));
    offer(first);
    return row;
  }

  /** @param {() => void} onReset */
  addResults(onReset) {
    if (this.tasks.length === 0) return;
    const name = Object.assign(document.createElement("input"), { value: this.read("name"), autocomplete: "off" });
    name.oninput = () => {
      this.write("name", name.value);
      this.tell();
    };
    const label = make("label", "", `${words["your-name"]} `);
    label.append(name);
    const report = make("pre", "report");
    const status = make("p", "status good");
    status.setAttribute("role", "status");
    // A page that is opened from a file has no `navigator.clipboard` in every browser.
    const copy = () => {
      /** @type {Selection} */ (getSelection()).selectAllChildren(report);
      status.textContent = document.execCommand("copy") ? words.copied : "";
    };
    const controls = make("div", "controls");
    controls.append(button(words.copy, copy));
    if ("share" in navigator)
      controls.append(button(words.share, () => navigator.share({ text: this.report() }).catch(() => {})));
    const results = Object.assign(make("section", "results"), { id: "results" });
    results.append(make("h2", "heading", words.results), label, report, controls, status, this.clearing(onReset));
    part(document, "main").append(results);
    const link = Object.assign(make("a", "score"), { href: "#results" });
    (document.querySelector(".bar") || document.body.appendChild(make("nav", "bar"))).prepend(link);
    this.listeners.push(() => {
      link.textContent = this.summary();
      report.textContent = this.report();
      status.textContent = "";
      // The box of a `scoring` also counts questions that the page cannot mark.
      const { earned, total } = this.totals();
      const box = document.querySelector(`.earned[data-total="${total}"]`);
      if (box) box.textContent = earned > 0 ? String(earned) : "……";
    });
  }
}
