// Questions that are answered with moves. Each move is looked up in what the checker worked out.
/* global words, button, BoardQuestion */
/* exported MovesQuestion */

const replyDelay = 450;
const takeBackDelay = 1800;
const answerDelay = 900;

/** @type {(list: string) => string[]} */
const listed = (list) => list.match(/\S+/g) || [];

/** @type {(turn: Turn) => string[]} Those that the rules allow. */
const possibleMoves = (turn) => [
  ...turn.ways.map((way) => way.move[0]),
  ...turn.misses.map((miss) => miss[1][0]),
  ...listed(turn.also),
  ...listed(turn.unsettled),
];

class MovesQuestion extends BoardQuestion {
  /** @param {Element} element @param {TaskData} task @param {Score} score @param {Board} board */
  constructor(element, task, score, board) {
    super(element, task, score, board);
    /** @type {Turn | undefined} Absent while no move can be made. */
    this.turn = undefined;
    /** @type {ShownMove[]} From the question to the turn. */
    this.played = [];
    /** The square of the man who is picked up. */
    this.held = "";
    /** @type {Set<Way>} */
    this.found = new Set();
    /** @type {(() => void) | undefined} Ends the showing of a wrong move. */
    this.takeBack = undefined;
  }

  begin() {
    this.played = [];
    this.found.clear();
    this.board.onDrop = (from, to) => this.move(from + to);
    this.enter(this.task.turns[0]);
    this.sayHelp();
  }

  sayHelp() {
    const found = this.foundMoves();
    this.say(found || words[this.task.kind === "set" ? "help-moves" : "help-move"], "help");
  }

  foundMoves() {
    return [...this.found].map((each) => each.move[1]).join(", ");
  }

  /** @param {Turn | undefined} turn */
  enter(turn) {
    this.turn = turn;
    this.takeBack = undefined;
    super.begin();
    this.board.play(this.played);
    this.hold("");
    if (this.task.kind === "set") this.offer(button(words.done, () => this.check()));
    else this.offer(...(this.played.length > 0 ? [button(words.restart, this.activate)] : []));
  }

  /** The squares of the pupil's men, whether or not they can move. */
  ownSquares() {
    const turn = this.turn;
    if (!turn) return [];
    if (!turn.mover) return [turn.ways[0].move[0].slice(0, 2)];
    return [...this.board.men].filter(([, man]) => man < "a" === (turn.mover === "white")).map(([square]) => square);
  }

  /** @param {string} square @param {string[]} hinted */
  hold(square, hinted = []) {
    const movable = this.ownSquares();
    const from = square || (this.task.kind === "journey" && movable[0]) || "";
    this.held = from;
    this.board.mark({ pressed: [from], held: [square], movable, hinted });
  }

  /** @param {string} square */
  tap(square) {
    if (this.takeBack) this.takeBack();
    const turn = this.turn;
    if (!turn) return;
    const from = this.held;
    // In Chess960 the King castles onto its own Rook, which could move too.
    if (from && (possibleMoves(turn).includes(from + square) || !this.ownSquares().includes(square)))
      return this.move(from + square);
    if (this.ownSquares().includes(square)) {
      this.hold(square === from && this.task.kind !== "journey" ? "" : square);
      this.sayHelp();
    } else if (this.board.men.has(square)) {
      this.say(words[`${turn.mover}-to-play`], "fair");
    }
  }

  /** @param {string} squares With a piece's letter once a promotion is chosen.
   * @returns {void} */
  move(squares) {
    const turn = this.turn;
    if (!turn) return;
    const moves = possibleMoves(turn).filter((move) => move.startsWith(squares));
    if (moves.length > 1) {
      this.say(words.promote, "help");
      return this.board.askPromotion(turn.mover === "white", (letter) => this.move(squares + letter));
    }
    const way = turn.ways.find((each) => each.move[0] === moves[0]);
    const miss = turn.misses.find((each) => each[1][0] === moves[0]);
    if (miss) return this.refute(turn, miss);
    if (way && this.task.kind !== "set") return this.follow(way, true);
    this.enter(turn);
    if (way) return this.count(way);
    if (listed(turn.exposing).includes(squares)) return this.say(words.exposing, "bad");
    if (moves.length === 0) return this.say(words.impossible, "bad");
    this.say(words[listed(turn.also).includes(moves[0]) ? "also" : "unsettled"], "fair");
  }

  /** @param {Way} way */
  count(way) {
    const isNew = !this.found.has(way);
    this.found.add(way);
    this.say(`${isNew ? words.right : words.found} ${this.foundMoves()}`, isNew ? "good" : "fair");
  }

  /**
   * Shows the move and its refutation, and takes them back.
   * @param {Turn} turn @param {Miss} miss
   */
  refute(turn, [flaw, move, reply]) {
    // It names the move, and so stays true once that is taken back.
    /** @param {string} shown */
    const why = (shown) => `${move[1]}${shown} – ${words[`flaw${flaw}`]}`;
    const takeBack = () => this.enter(turn);
    const explain = () => {
      if (reply) this.board.play([reply]);
      if (reply) this.say(why(` ${reply[1]}`), "bad");
      this.timer = setTimeout(takeBack, takeBackDelay);
    };
    this.enter(undefined);
    this.board.play([move]);
    this.board.mark({ wrong: [move[0].slice(2, 4)] });
    this.miss(why(""), `${this.played.length} ${move[0]}`);
    this.takeBack = takeBack;
    this.timer = setTimeout(explain, reply ? replyDelay : 0);
  }

  /** @param {Way} way @param {boolean} byPupil Else the page plays on to the end. */
  follow(way, byPupil) {
    const reply = way.reply;
    const goOn = () => {
      const turn = way.next === undefined ? undefined : this.task.turns[way.next];
      if (reply) this.played.push(reply);
      this.enter(byPupil ? turn : undefined);
      const text = reply ? `${way.move[1]} ${reply[1]}` : way.move[1];
      if (!turn) return this.finish(text, byPupil);
      this.say(byPupil ? `${words.right} ${text}` : text, byPupil ? "good" : "fair");
      if (!byPupil) this.timer = setTimeout(() => this.follow(turn.ways[0], false), answerDelay);
    };
    this.played.push(way.move);
    this.enter(undefined);
    this.say(way.move[1], "help");
    if (reply) this.timer = setTimeout(goOn, byPupil ? replyDelay : answerDelay);
    else goOn();
  }

  check() {
    if (this.takeBack) this.takeBack();
    if (this.found.size < this.task.turns[0].ways.length) return this.say(words.missing, "fair");
    this.enter(undefined);
    this.finish(this.foundMoves());
  }

  aids() {
    const showPiece = () => {
      if (this.waitsForGiven) this.begin();
      if (this.takeBack) this.takeBack();
      if (!this.turn) return false;
      const way = this.turn.ways.find((each) => !this.found.has(each));
      if (way) this.hold("", [way.move[0].slice(0, 2)]);
      else this.say(words["no-more"], "fair");
      return Boolean(way);
    };
    /** @type {Aid[]} */
    const own = this.task.kind === "journey" ? [] : [[words["show-piece"], showPiece]];
    return [...own, ...super.aids()];
  }

  showAnswer() {
    const ways = this.task.turns[0].ways;
    this.begin();
    this.enter(undefined);
    if (this.task.kind === "set") {
      this.board.mark({ correct: ways.map((way) => way.move[0].slice(2, 4)) });
      return this.finish(ways.map((way) => way.move[1]).join(", ") || words["no-moves"], false);
    }
    this.timer = setTimeout(() => this.follow(ways[0], false), replyDelay);
  }
}
