// Steps through a game or a movie, by its moves in the text, by buttons or by the arrow keys.
/* global words, make, button, part, Board */
/* exported Replay */

class Replay {
  /** @param {HTMLElement} figure @param {ReplayData} data */
  constructor(figure, data) {
    this.figure = figure;
    this.data = data;
    this.whole = /** @type {HTMLElement} */ (figure.parentElement);
    this.board = new Board(part(figure, ".board"), data.board);
    this.board.addSquares();
    /** The step after which the board stands. The start is -1. */
    this.current = -1;
    this.status = make("p", "status");
    this.status.setAttribute("role", "status");
    /** A frame's own diagram, with its arrows, in place of the board. */
    this.still = make("div", "still");
    const controls = make("div", "controls");
    controls.append(
      button("«", () => this.show(-1), words.first),
      button("‹", () => this.step(-1), words.previous),
      button("›", () => this.step(1), words.next),
      button("»", () => this.step(Infinity), words.last)
    );
    this.moves = /** @type {HTMLElement[]} */ ([...this.whole.querySelectorAll("[data-step]")]);
    for (const move of this.moves) this.makeTappable(move);
    const frames = data.frames.length > 0 ? [...this.whole.querySelectorAll(".figures > *")] : [];
    this.frames = /** @type {HTMLElement[]} */ (frames);
    this.frames.forEach((frame, index) => (frame.onclick = () => this.show(data.frames[index].shown, index)));
    figure.append(this.still, this.status, controls);
    figure.hidden = false;
    this.whole.classList.add("live", this.frames.length ? "movie" : "annotated");
    this.draw(this.frameOf(-1));
  }

  /**
   * The keys reach any other move from the first of its line.
   * @param {HTMLElement} move
   */
  makeTappable(move) {
    const step = Number(move.dataset.step);
    move.setAttribute("role", "button");
    move.tabIndex = this.next(this.data.steps[step][0]) === step ? -1 : 0;
    move.onclick = (event) => {
      event.stopPropagation();
      this.show(step);
    };
    move.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      move.click();
    };
  }

  /**
   * A line of the score does not run on into moves that its remarks quote.
   * @param {number} step
   */
  next(step) {
    const { steps, firstQuoted } = this.data;
    return steps.findIndex(([before], index) => before === step && (step >= firstQuoted || index < firstQuoted));
  }

  /** @param {number} count Forward along the line, or with -1 back. */
  step(count) {
    let step = this.current;
    if (count < 0 && step >= 0) step = this.data.steps[step][0];
    for (let left = count; left > 0 && this.next(step) >= 0; --left) step = this.next(step);
    this.show(step);
  }

  /**
   * The frame that shows this position, or else the one that has the move.
   * @param {number} step
   */
  frameOf(step) {
    const showing = this.data.frames.findIndex((frame) => frame.shown === step);
    return showing >= 0 ? showing : this.data.frames.findIndex((frame) => step >= 0 && step < frame.end);
  }

  /** @param {number} step @param {number} frame */
  show(step, frame = this.frameOf(step)) {
    this.current = step;
    this.draw(frame);
    this.figure.scrollIntoView({ block: "nearest" });
    const place =  this.frames[frame] || this.moves.find((move) => move.hasAttribute("aria-current"));
    if (!place) return;
    // Where the board stands over the text, it hides what scrolls beneath it.
    const board = this.figure.getBoundingClientRect();
    const isAbove = board.right > place.getBoundingClientRect().left;
    place.style.scrollMarginTop = `${isAbove ? board.height + 8 : 8}px`;
    place.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} frame */
  draw(frame) {
    /** @type {ShownMove[]} */
    const line = [];
    for (let step = this.current; step >= 0; step = this.data.steps[step][0]) line.unshift(this.data.steps[step][1]);
    this.board.reset();
    this.board.play(line);
    this.status.textContent = line.length ? line[line.length - 1][1] : words.first;
    for (const move of this.moves) {
      if (Number(move.dataset.step) === this.current) move.setAttribute("aria-current", "true");
      else move.removeAttribute("aria-current");
    }
    this.frames.forEach((each, index) => each.classList.toggle("current", index === frame));
    const isStill = frame >= 0 && this.data.frames[frame].shown === this.current;
    const drawing = isStill && this.frames[frame].querySelector(".board");
    this.still.textContent = "";
    if (drawing) {
      const copy = this.still.appendChild(drawing.cloneNode(true));
      // The marks of the last move fit only a diagram with the same squares and margins.
      if (part(drawing, "svg").getAttribute("viewBox") === this.board.svg.getAttribute("viewBox"))
        copy.appendChild(part(this.board.holder, ".squares").cloneNode(true));
    }
    this.figure.classList.toggle("is-still", Boolean(drawing));
  }

  /** How much of the window's height it takes. */
  shareInView() {
    const { top, bottom } = this.whole.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}
