// Questions that are answered beside the board: by a printed choice, or by a form of buttons and numbers.
/* global words, make, button, Question */
/* exported ChoiceQuestion, FormQuestion */

class ChoiceQuestion extends Question {
  /** @param {Element} element @param {TaskData} task @param {Score} score */
  constructor(element, task, score) {
    super(element, task, score);
    this.choices = [...element.querySelectorAll(".choices li")].map((item, index) => {
      const choice = button("", () => this.pick(choice, task.right.includes(index)));
      choice.append(...item.childNodes);
      item.append(choice);
      return choice;
    });
  }

  start() {
    super.start();
    for (const choice of this.choices) choice.className = "";
  }

  /** @param {HTMLButtonElement} choice @param {boolean} isRight */
  pick(choice, isRight) {
    if (this.isOver || choice.className) return;
    choice.className = isRight ? "correct" : "wrong";
    const index = this.choices.indexOf(choice);
    if (isRight) this.finish("");
    else this.miss(`${this.task.refutations[index]} ${words.again}`.trim(), String(index));
  }

  showAnswer() {
    for (const index of this.task.right) this.choices[index].className = "correct";
    super.showAnswer();
  }
}

class FormQuestion extends Question {
  /** @param {Element} element @param {TaskData} task @param {Score} score */
  constructor(element, task, score) {
    super(element, task, score);
    /** @type {(number | undefined)[]} For each field, the option that is picked or the number. */
    this.given = [];
    this.form = make("div", "form");
    this.panel.prepend(this.form);
  }

  /** One row of buttons is answered by a tap alone. */
  needsDone() {
    return this.task.fields.length > 1 || this.task.fields[0].options.length === 0;
  }

  start() {
    super.start();
    this.given = this.task.fields.map(() => undefined);
    this.fill(this.form, this.task.fields.map((field, index) => this.row(field, index)));
    if (this.needsDone()) this.offer(button(words.done, () => this.check()));
  }

  /** @param {number} index @param {number | undefined} value */
  give(index, value) {
    this.given[index] = value;
    this.say("", "help");
    this.form.classList.remove("refused");
  }

  /** @param {Field} field @param {number} index */
  row(field, index) {
    const row = make("div", "controls");
    const options = field.options.map((text, value) =>
      button(text, () => {
        if (this.isOver) return;
        options.forEach((each, other) => each.setAttribute("aria-pressed", String(other === value)));
        this.give(index, value);
        if (!this.needsDone()) this.check();
      })
    );
    row.append(...options);
    row.classList.toggle("eight", options.length === 8);
    if (options.length > 0) return row;
    const input = Object.assign(document.createElement("input"), { type: "number", min: "0", inputMode: "numeric" });
    input.oninput = () => this.isOver || this.give(index, input.value === "" ? undefined : Number(input.value));
    input.onkeyup = (event) => event.key === "Enter" && this.check();
    const label = make("label", "", `${words.number} `);
    label.append(input);
    row.append(label);
    return row;
  }

  check() {
    if (this.isOver) return;
    const fields = this.task.fields;
    // A number after a row of buttons may be left out for 0, as when the material is level.
    const given = this.given.map((value, index) => (index > 0 && !fields[index].options.length ? value || 0 : value));
    if (given.includes(undefined)) return this.say(words.incomplete, "fair");
    if (fields.every((field, index) => field.right === given[index])) return this.finish("");
    if (this.given.includes(undefined) && fields[0].right === given[0]) return this.say(words.incomplete, "fair");
    this.miss(words.again, given.join());
    this.form.classList.add("refused");
  }
}
