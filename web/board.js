// A diagram that can be changed, tapped, dragged on and walked with the arrow keys. It knows no rules.
/* exported Board, make, button, words */

/** @type {PageData} */
const page = JSON.parse(part(document, "#play").textContent || "");
const words = page.words;
const svgSpace = "http://www.w3.org/2000/svg";
const squareSide = 1000;

/** @type {(parent: ParentNode, selector: string) => Element} */
function part(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @type {(name: string, className: string, text?: string) => HTMLElement} */
function make(name, className, text = "") {
  return Object.assign(document.createElement(name), { className, textContent: text });
}

/** @type {(text: string, action: () => void, label?: string) => HTMLButtonElement} */
function button(text, action, label = "") {
  const made = Object.assign(document.createElement("button"), { type: "button", textContent: text, onclick: action });
  if (label) made.setAttribute("aria-label", label);
  return made;
}

class Board {
  /** @param {Element} holder @param {BoardData} data */
  constructor(holder, data) {
    this.holder = holder;
    this.data = data;
    this.svg = /** @type {SVGSVGElement} */ (part(holder, "svg"));
    this.group = part(holder, ".men");
    this.drawn = [...this.group.childNodes];
    this.description = this.svg.getAttribute("aria-label") || "";
    /** @type {string[]} */
    this.squares = data.squares.match(/../g) || [];
    /** @type {Map<string, string>} */
    this.men = new Map();
    /** @type {HTMLElement[]} One over each square. */
    this.buttons = [];
    this.promotion = make("div", "promotion");
    /** @type {(square: string) => void} */
    this.onTap = () => {};
    /** @type {(from: string, to: string) => void} */
    this.onDrop = () => {};
    this.reset();
  }

  /** Back to the diagram as it was drawn. */
  reset() {
    this.men.clear();
    this.change(this.data.men);
    this.group.textContent = "";
    this.group.append(...this.drawn);
    this.svg.setAttribute("aria-label", this.description);
    this.nameSquares("");
  }

  /** @param {Changes} changes */
  change(changes) {
    for (const change of changes.match(/.../g) || []) {
      if (change[2] === ".") this.men.delete(change.slice(0, 2));
      else this.men.set(change.slice(0, 2), change[2]);
    }
  }

  /** @param {ShownMove[]} moves */
  play(moves) {
    for (const [squares, , changes] of moves) {
      const from = squares.slice(0, 2);
      this.change(changes === undefined ? `${from}.${squares.slice(2)}${this.men.get(from)}` : changes);
    }
    if (moves.length === 0) return;
    this.draw();
    this.svg.setAttribute("aria-label", [...this.men].map(([square, man]) => `${words[man]} ${square}`).join(", "));
    this.nameSquares(moves[moves.length - 1][0]);
  }

  /** @param {string} man @param {number} x @param {number} y */
  drawing(man, x, y) {
    const use = document.createElementNS(svgSpace, "use");
    const inset = (squareSide * (1 - this.data.scale)) / 2;
    use.setAttribute("href", `#s${this.data.symbols["PNBRQKpnbrqk".indexOf(man)]}`);
    use.setAttribute("transform", `translate(${x + inset} ${y + inset}) scale(${this.data.scale})`);
    return use;
  }

  /** @param {{square: string, x: number, y: number}} [held] A man in the hand, and the place of his middle. */
  draw(held) {
    const across = this.data.across;
    this.group.textContent = "";
    this.squares.forEach((square, index) => {
      const man = this.men.get(square);
      if (man && !(held && held.square === square))
        this.group.append(this.drawing(man, (index % across) * squareSide, Math.floor(index / across) * squareSide));
    });
    const man = held && this.men.get(held.square);
    if (held && man) this.group.append(this.drawing(man, held.x - squareSide / 2, held.y - squareSide / 2));
  }

  /** @param {string} lastMove */
  nameSquares(lastMove) {
    this.buttons.forEach((each, index) => {
      const square = this.squares[index];
      const man = this.men.get(square);
      if (each.dataset.square) each.setAttribute("aria-label", man ? `${square}, ${words[man]}` : square);
      each.classList.toggle("last", lastMove.slice(0, 2) === square || lastMove.slice(2, 4) === square);
    });
  }

  /** @param {SquareMarks} marks Each but `pressed` is a class of the style sheet. */
  mark({ pressed = [], ...others }) {
    this.promotion.remove();
    this.buttons.forEach((each, index) => {
      const square = this.squares[index];
      each.setAttribute("aria-pressed", String(pressed.includes(square)));
      for (const name of /** @type {const} */ (["movable", "held", "hinted", "correct", "wrong"]))
        each.classList.toggle(name, (others[name] || []).includes(square));
    });
  }

  /**
   * The choice lies on the board until the next `mark`.
   * @param {boolean} isWhite @param {(letter: string) => void} choose
   */
  askPromotion(isWhite, choose) {
    const choices = [..."qrbn"].map((letter) => {
      const man = isWhite ? letter.toUpperCase() : letter;
      const choice = button("", () => choose(letter), words[man]);
      const picture = document.createElementNS(svgSpace, "svg");
      picture.setAttribute("viewBox", `0 0 ${squareSide} ${squareSide}`);
      picture.append(this.drawing(man, 0, 0));
      choice.append(picture);
      return choice;
    });
    this.promotion.textContent = "";
    this.promotion.append(...choices);
    this.holder.append(this.promotion);
    choices[0].focus({ preventScroll: true });
  }

  /** A grid that covers the squares. */
  overlay() {
    const across = this.data.across;
    const rows = this.squares.length / across;
    const view = this.svg.viewBox.baseVal;
    const grid = make("div", "squares");
    Object.assign(grid.style, {
      left: `${(-100 * view.x) / view.width}%`,
      top: `${(-100 * view.y) / view.height}%`,
      width: `${(100 * across * squareSide) / view.width}%`,
      height: `${(100 * rows * squareSide) / view.height}%`,
      gridTemplate: `repeat(${rows}, 1fr) / repeat(${across}, 1fr)`,
    });
    this.holder.append(grid);
    return grid;
  }

  /** Only to mark the last move. */
  addSquares() {
    this.buttons = this.squares.map(() => make("span", ""));
    this.overlay().append(...this.buttons);
  }

  /** Lays a button over each square. Only one of them is a tab stop. */
  addButtons() {
    const grid = this.overlay();
    grid.setAttribute("role", "group");
    grid.setAttribute("aria-label", words.board);
    this.buttons = this.squares.map((square, index) => {
      const each = button("", () => this.onTap(square));
      each.dataset.square = square;
      each.tabIndex = index === 0 ? 0 : -1;
      each.onfocus = () => this.buttons.forEach((other) => (other.tabIndex = other === each ? 0 : -1));
      each.onkeydown = (event) => this.walk(event, index);
      each.onpointerdown = (event) => this.pickUp(event, each, square, grid);
      return each;
    });
    grid.append(...this.buttons);
    this.nameSquares("");
  }

  /** @param {KeyboardEvent} event @param {number} index */
  walk(event, index) {
    const across = this.data.across;
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: index % across > 0 ? -1 : 0,
      ArrowRight: index % across < across - 1 ? 1 : 0,
      ArrowUp: -across,
      ArrowDown: across,
    };
    if (!(event.key in steps)) return;
    event.preventDefault();
    (this.buttons[index + steps[event.key]] || this.buttons[index]).focus();
  }

  /** @param {PointerEvent} down @param {HTMLElement} start @param {string} square @param {HTMLElement} grid */
  pickUp(down, start, square, grid) {
    // A finger scrolls the page, unless it starts on a man who has been tapped.
    if (down.button !== 0 || !start.classList.contains(down.pointerType === "touch" ? "held" : "movable")) return;
    const across = this.data.across;
    /** @param {PointerEvent} event */
    const placeOf = (event) => {
      const area = grid.getBoundingClientRect();
      const scale = (across * squareSide) / area.width;
      return { square, x: (event.clientX - area.left) * scale, y: (event.clientY - area.top) * scale };
    };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 6) this.draw(placeOf(event));
    };
    /** @param {PointerEvent} event */
    const drop = (event) => {
      document.onpointermove = document.onpointerup = document.onpointercancel = null;
      this.draw();
      const { x, y } = placeOf(event);
      const file = Math.floor(x / squareSide);
      const target = this.squares[Math.floor(y / squareSide) * across + file];
      if (event.type === "pointerup" && file >= 0 && file < across && target && target !== square)
        this.onDrop(square, target);
    };
    document.onpointermove = follow;
    document.onpointerup = document.onpointercancel = drop;
  }
}
