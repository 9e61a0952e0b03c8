// Joins the page's exercises and games to their data.
/* global page, words, part, make, button, Board, Score, Replay */
/* global ChoiceQuestion, FormQuestion, SquaresQuestion, MovesQuestion */

/** @type {(element: Element, task: TaskData, score: Score, board: Board | undefined) => Question} */
function questionFor(element, task, score, board) {
  if (task.kind === "choice") return new ChoiceQuestion(element, task, score);
  if (task.kind === "form" || !board) return new FormQuestion(element, task, score);
  return new (task.kind === "squares" ? SquaresQuestion : MovesQuestion)(element, task, score, board);
}

/**
 * The questions take turns on the board. Over it stand the words of the one that has it and whose move it is, and
 * under it what that one says.
 * @param {Question[]} questions @param {Element} exercise @param {Score} score
 */
function shareBoard(questions, exercise, score) {
  const prompt = make("div", "prompt");
  const figure = part(exercise, "figure");
  figure.before(prompt);
  /** @param {Question} question @param {string} label */
  const turnTo = (question, label) =>
    button(label, () => {
      question.activate();
      prompt.scrollIntoView({ block: "nearest" });
    });
  for (const question of questions) {
    const asked = question.element.querySelector(".asked");
    const mover = question.task.turns.length > 0 ? question.task.turns[0].mover : "";
    question.activate = () => {
      for (const other of questions) {
        other.element.classList.toggle("active", other === question && Boolean(asked));
        if (other === question) continue;
        other.answer.before(other.panel);
        other.rest();
        other.offer(turnTo(other, words.solve));
      }
      prompt.textContent = "";
      if (asked) prompt.append(asked.cloneNode(true));
      const above = asked || exercise.querySelector(".asked") || prompt;
      const turn = words[`${mover}-to-play`];
      if (mover && !(above.textContent || "").includes(turn)) prompt.append(make("p", `turn ${mover}`, turn));
      figure.after(question.panel);
      question.start();
      };
    question.onward = () => {
      const next = questions.find((other) => other !== question && !score.of(other.task.id).solved);
      return next ? [turnTo(next, words["next-part"])] : [];
    };
  }
}

/**
 * Returns what puts it back to its start.
 * @param {Element} element @param {ExerciseData} data @param {Score} score
 */
function addExercise(element, data, score) {
  const board = data.board && new Board(part(element, ".board"), data.board);
  if (board) board.addButtons();
  /** @type {Question[]} */
  const questions = [];
  element.querySelectorAll(".question").forEach((each, index) => {
    const task = data.tasks[index];
    if (!task) return part(each, "details").before(make("p", "status help", words.unplayable));
    questions.push(questionFor(each, task, score, board));
    const name = task.label.startsWith(data.number) ? task.label : `${data.number} ${task.label}`.trim();
    score.tasks.push({ id: task.id, name, points: task.points });
    const mark = make("span", "mark");
    (each.querySelector(".asked") || element.querySelector(".number") || each).append(mark);
    score.listeners.push(() => (mark.textContent = score.mark(task.id)));
  });
  const onBoard = questions.filter((question) => question.board);
  if (board) shareBoard(onBoard, element, score);
  return () => {
    const first = onBoard.find((question) => !score.of(question.task.id).solved) || onBoard[0];
    for (const question of questions) {
      if (question === first || !question.board) question.activate();
    }
  };
}

/**
 * The arrow keys go to the game that is most in view.
 * @param {Replay[]} replays
 */
function addKeys(replays) {
  addEventListener("keydown", (event) => {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = event.defaultPrevented || event.target instanceof HTMLInputElement;
    if (!count || isTaken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const inView = replays.filter((replay) => replay.shareInView() > 0);
    const replay =
      inView.find((each) => each.whole.contains(document.activeElement)) ||
      inView.sort((one, other) => other.shareInView() - one.shareInView())[0];
    if (!replay) return;
    event.preventDefault();
    replay.step(count);
  });
}

function startPage() {
  const score = new Score();
  const restarts = page.exercises.map((data, number) =>
    addExercise(part(document, `[data-exercise="${number}"]`), data, score)
  );
  const restartAll = () => restarts.forEach((restart) => restart());
  addKeys(
    page.replays.map(
      (data, number) => new Replay(/** @type {HTMLElement} */ (part(document, `[data-replay="${number}"]`)), data)
    )
  );
  score.addResults(() => {
    document.querySelectorAll("details").forEach((answer) => (answer.open = false));
    restartAll();
  });
  const contents = /** @type {HTMLDetailsElement | null} */ (document.querySelector(".bar details"));
  if (contents) part(contents, "ol").addEventListener("click", () => (contents.open = false));
  addEventListener("beforeprint", restartAll);
  restartAll();
  score.tell();
}

startPage();
