// What all kinds of question share: what they say, their help and their place in the score.
/* global words, make, button */
/* exported Question */

class Question {
  /** @param {Element} element @param {TaskData} task @param {Score} score */
  constructor(element, task, score) {
    this.element = element;
    this.task = task;
    this.score = score;
    /** @type {Board | undefined} Absent unless it is answered on the board. */
    this.board = undefined;
    this.isOver = false;
    this.wantsHelp = false;
    /** @type {string | undefined} */
    this.lastMiss = undefined;
    this.timer = 0;
    /** Starts it, and gives it the board if it needs that. */
    this.activate = () => this.start();
    /** @type {() => HTMLElement[]} What leads on from it, once it is solved. */
    this.onward = () => [];
    this.status = make("p", "status");
    this.status.setAttribute("role", "status");
    this.controls = make("div", "controls");
    this.help = make("div", "controls help");
    this.panel = make("div", "panel");
    /** The words of the key, once it is over. */
    this.key = make("div", "");
    const row = make("div", "controls");
    row.append(this.controls, this.help);
    this.panel.append(this.status, this.key, row);
    this.hint = /** @type {HTMLElement | null} */ (element.querySelector(".hint"));
    this.answer = /** @type {HTMLDetailsElement} */ (element.querySelector("details"));
    this.cost = make("span", "cost");
    const summary = /** @type {HTMLElement} */ (this.answer.firstElementChild);
    summary.append(this.cost);
    summary.onclick = () => this.answer.open || score.help(task.id);
    // A search in the page opens it too.
    this.answer.ontoggle = () => this.answer.open && score.help(task.id);
    if (this.hint) row.before(this.hint);
    this.answer.before(this.panel);
    score.listeners.push(() => (this.cost.textContent = this.withCost("")));
  }

  /** @param {string} label Of something that gives the answer away. */
  withCost(label) {
    const { solved, helped } = this.score.of(this.task.id);
    return solved || helped ? label : `${label} ${words.costs}`;
  }

  /** @param {string} text @param {"help" | "good" | "bad" | "fair"} mood */
  say(text, mood) {
    this.status.textContent = text;
    this.status.className = `status ${mood}`;
    if (mood !== "help") this.status.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement} row @param {HTMLElement[]} controls */
  fill(row, controls) {
    const hadFocus = row.contains(document.activeElement);
    row.textContent = "";
    row.append(...controls);
    const stop = controls[0] || (this.board && this.board.buttons.find((each) => each.tabIndex === 0));
    if (hadFocus && stop) stop.focus({ preventScroll: true });
  }

  /** @param {HTMLElement[]} controls */
  offer(...controls) {
    this.fill(this.controls, controls);
  }

  /** @returns {Aid[]} The steps of help that cost the point. */
  aids() {
    return [[words["show-answer"], () => this.showAnswer()]];
  }

  /** The first step of help is the author's hint, which is free, as it is on paper. */
  offerHelp() {
    if (this.hint) this.hint.hidden = !this.wantsHelp;
    const ask = () => {
      this.wantsHelp = true;
      this.offerHelp();
    };
    const aids = this.aids().map(([label, give]) =>
      button(this.withCost(label), () => {
        if (give() === false) return;
        this.score.help(this.task.id);
        this.offerHelp();
        if (this.board) this.board.holder.scrollIntoView({ block: "nearest" });
      })
    );
    this.fill(this.help, this.isOver ? [] : this.wantsHelp ? aids : [button(words.help, ask)]);
  }

  /** @param {string} text @param {string} answer The same answer twice in a row is one miss. */
  miss(text, answer) {
    if (answer !== this.lastMiss) this.score.miss(this.task.id);
    this.lastMiss = answer;
    this.say(text, "bad");
  }

  /** @param {string} played @param {boolean} byPupil Else the page has shown the answer. */
  finish(played, byPupil = true) {
    this.isOver = true;
    if (byPupil) this.score.solve(this.task.id);
    this.key.append(...[...this.answer.querySelectorAll(".key")].map((each) => each.cloneNode(true)));
    this.wantsHelp = false;
    this.offerHelp();
    this.offer(...this.onward(), button(words.restart, this.activate));
    this.key.scrollIntoView({ block: "nearest" });
    this.say(byPupil ? [played, words.solved].filter(Boolean).join(" – ") : played, byPupil ? "good" : "fair");
  }

  /** It says and offers nothing. */
  rest() {
    clearTimeout(this.timer);
    this.key.textContent = "";
    this.lastMiss = undefined;
    this.isOver = false;
    this.wantsHelp = false;
    if (this.hint) this.hint.hidden = true;
    this.say("", "help");
    this.offer();
    this.fill(this.help, []);
  }

  start() {
    this.rest();
    this.offerHelp();
  }

  showAnswer() {
    this.finish("", false);
  }
}
