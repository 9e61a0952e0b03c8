// The data that src/screen writes into a page. The scripts beside this file share one scope.

/** For each square that changes, its name and then a FEN letter or a dot: "e2.e4P". */
type Changes = string;

/** Its squares ("e7e8n"), its printed text, and what it does to the board if that is more than to move one man. */
type ShownMove = [squares: string, text: string, changes?: Changes];

type SquareMarks = Partial<Record<"pressed" | "movable" | "held" | "hinted" | "correct" | "wrong", string[]>>;

/** A step of help, and what gives it. That returns false if it had nothing to show. */
type Aid = [label: string, give: () => boolean | void];

interface BoardData {
  /** The names of the squares that are shown, row by row from the top left: "a8b8…". */
  squares: string;
  across: number;
  /** From an empty board. */
  men: Changes;
  /** The numbers of the drawings of PNBRQKpnbrqk. */
  symbols: number[];
  scale: number;
}

interface Way {
  move: ShownMove;
  reply?: ShownMove;
  /** The turn that follows. Without one, the task is solved. */
  next?: number;
}

/** With "flaw" before it, the number is the key of the words that say what is wrong. */
type Miss = [flaw: number, move: ShownMove, reply?: ShownMove];

/** Its lists of moves have spaces between them. src/content/play.hpp explains them. */
interface Turn {
  mover: "white" | "black" | "";
  ways: Way[];
  misses: Miss[];
  also: string;
  unsettled: string;
  exposing: string;
}

interface Field {
  /** Empty where a number is asked for. */
  options: string[];
  right: number;
}

interface TaskData {
  kind: "moves" | "journey" | "set" | "squares" | "choice" | "form";
  /** Its key in the stored score. */
  id: string;
  label: string;
  points: number;
  given: ShownMove[];
  turns: Turn[];
  squares: string[];
  subject: string;
  /** A FEN letter. */
  placed: string;
  fields: Field[];
  /** Among the printed choices. */
  right: number[];
  /** For each printed choice: why it fails, or nothing. */
  refutations: string[];
}

interface ExerciseData {
  number: string;
  board?: BoardData;
  /** One for each question. */
  tasks: (TaskData | null)[];
}

interface ReplayData {
  board: BoardData;
  /** Each has the number of the step that it follows. The start is -1. */
  steps: [before: number, move: ShownMove][];
  /** The steps from here on are only quoted in words. */
  firstQuoted: number;
  /** Of a movie: the step after which the diagram stands, and the one past its last move. */
  frames: { shown: number; end: number }[];
}

interface PageData {
  /** Tells this page's stored score from that of pages with other titles. */
  id: string;
  /** The locale's [screen], and each piece's name by its FEN letter. */
  words: Record<string, string>;
  exercises: ExerciseData[];
  replays: ReplayData[];
}
