// Questions that are answered on the board, and the simplest of them: a set of squares.
/* global words, button, Question */
/* exported BoardQuestion, SquaresQuestion */

class BoardQuestion extends Question {
  /** @param {Element} element @param {TaskData} task @param {Score} score @param {Board} board */
  constructor(element, task, score, board) {
    super(element, task, score);
    this.board = board;
    this.waitsForGiven = false;
  }

  start() {
    super.start();
    const board = this.board;
    const given = this.task.given.map((move) => move[1]).join(" ");
    const playGiven = () => {
      this.begin();
      this.say(`${given} – ${this.status.textContent}`, "help");
    };
    board.reset();
    board.mark({});
    board.onTap = (square) => (this.waitsForGiven ? playGiven() : this.isOver || this.tap(square));
    board.onDrop = () => {};
    this.waitForGiven(this.task.given.length > 0);
    if (!this.waitsForGiven) return this.begin();
    this.offer(button(`${words["play-given"]}: ${given}`, playGiven));
  }

  /**
   * Until then the other side may be to move, so the turn is not shown.
   * @param {boolean} waits
   */
  waitForGiven(waits) {
    this.waitsForGiven = waits;
    /** @type {Element} */ (this.element.closest(".exercise")).classList.toggle("waits", waits);
  }

  /** From the position of the question. */
  begin() {
    clearTimeout(this.timer);
    this.waitForGiven(false);
    this.board.reset();
    this.board.play(this.task.given);
  }

  /** @param {string} square */
  tap(square) {
    this.board.mark({ pressed: [square] });
  }
}

class SquaresQuestion extends BoardQuestion {
  /** @param {Element} element @param {TaskData} task @param {Score} score @param {Board} board */
  constructor(element, task, score, board) {
    super(element, task, score, board);
    /** @type {string[]} */
    this.pressed = [];
    /** @type {string[]} They have a cross, which a tap takes away. */
    this.wrong = [];
  }

  begin() {
    this.press([]);
    this.offer(button(words.done, () => this.check()));
    this.say(words["help-squares"], "help");
  }

  /** @param {string[]} squares @param {string[]} wrong */
  press(squares, wrong = []) {
    this.pressed = squares;
    this.wrong = wrong;
    super.begin();
    const placed = this.task.placed;
    const empty = squares.filter((square) => !this.board.men.has(square));
    if (placed) this.board.play(empty.map((square) => ["", "", square + placed]));
    this.board.mark({ pressed: squares, wrong });
  }

  /** @param {string} square */
  tap(square) {
    if (square === this.task.subject) return;
    const others = this.pressed.filter((each) => each !== square);
    const isMarked = this.pressed.includes(square) || this.wrong.includes(square);
    this.press(isMarked ? others : [...others, square], this.wrong.filter((each) => each !== square));
    if (this.wrong.length === 0) this.say(words["help-squares"], "help");
  }

  check() {
    const wanted = this.task.squares;
    const wrong = this.pressed.filter((square) => !wanted.includes(square));
    this.press(this.pressed.filter((square) => wanted.includes(square)), wrong);
    if (wrong.length > 0) return this.miss(words["wrong-squares"], wrong.join());
    // What has been given so far is right, so it is no miss.
    if (this.pressed.length < wanted.length) return this.say(words.missing, "fair");
    this.board.mark({ correct: wanted });
    this.finish("");
  }

  showAnswer() {
    this.press(this.task.squares);
    this.board.mark({ correct: this.task.squares });
    super.showAnswer();
  }
}
