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
    board.reset();
    board.mark({});
    board.onTap = (square) => (this.waitsForGiven ? this.begin() : this.isOver || this.tap(square));
    board.onDrop = () => {};
    this.waitsForGiven = this.task.given.length > 0;
    if (!this.waitsForGiven) return this.begin();
    const given = this.task.given.map((move) => move[1]).join(" ");
    this.offer(button(`${words["play-given"]}: ${given}`, () => this.begin()));
  }

  /** From the position of the question. */
  begin() {
    clearTimeout(this.timer);
    this.waitsForGiven = false;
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
  }

  begin() {
    this.press([]);
    this.offer(button(words.done, () => this.check()));
    this.say(words["help-squares"], "help");
  }

  /** @param {string[]} squares @param {string[]} wrong */
  press(squares, wrong = []) {
    this.pressed = squares;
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
    this.press(others.length < this.pressed.length ? others : [...others, square]);
    this.say(words["help-squares"], "help");
  }

  check() {
    const wanted = this.task.squares;
    const wrong = this.pressed.filter((square) => !wanted.includes(square));
    this.press(this.pressed.filter((square) => wanted.includes(square)), wrong);
    if (wrong.length > 0) return this.miss(words["wrong-squares"]);
    if (this.pressed.length < wanted.length) return this.miss(words.missing);
    this.board.mark({ correct: wanted });
    this.finish("");
  }

  showAnswer() {
    this.press(this.task.squares);
    this.board.mark({ correct: this.task.squares });
    super.showAnswer();
  }
}
