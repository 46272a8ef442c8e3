// The explorer.

import { byId, element, isShortcut, MARKS, NAMES, NEXT_COLOUR, paint, pick, row } from "./look.js";
import { fillSheet } from "./sheet.js";
import { capital, counted, lower, number, sum, upper } from "./text.js";

/** @typedef {import("./sheet.js").Branch} Branch */

/**
 * @typedef {object} Data
 * @property {number[]} histogram
 * @property {string} rule
 * @property {string} win The feedback for a guess that is the secret.
 * @property {Record<string, string>} aliases
 * @property {Record<string, number> | null} weights
 * @property {number} weightedMean
 * @property {Branch} root
 */

/**
 * @typedef {object} Position
 * @property {string} guess Empty once the game is won.
 * @property {Turn | null} last The turn that led here.
 * @property {Map<string, Position>} groups By their feedback.
 * @property {number} size The secrets that are left.
 */

/** @typedef {{ before: Position, feedback: string }} Turn */

/** @type {Data} */
const data = JSON.parse(byId("data").textContent);
/** @type {Record<string, string>} */
const RULES = {
  counted: "Wordle's feedback.",
  positional: "CodinGame's feedback.",
  pegs: "Feedback is pegs: how many are in place, plus how many are misplaced.",
  own: "The game has a rule of its own.",
};
const hasTiles = data.rule === "counted" || data.rule === "positional";
// Long lists show this many at first, and ten times as many at each "more".
const FIRST_GROUPS = 10;
const FIRST_WORDS = 24;

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 })
  .format;

/**
 * Which letters count as another was decided when the page was made.
 * @param {string} word
 */
function tilesOf(word) {
  const letters = [...lower(word)].map((letter) => data.aliases[letter] ?? letter);
  return upper(letters.join(""));
}

/**
 * A turn whose feedback belongs to no letter.
 * @param {string} guess
 * @param {string} feedback
 */
function plainRow(guess, feedback) {
  /** @param {string} colour */
  const count = (colour) => feedback.split(colour).length - 1;
  const shown = data.rule === "pegs" && feedback ? `${count("g")}+${count("y")}` : feedback;
  const name = element("b", {}, upper(guess));
  return element("span", { className: "row plain" }, name, element("span", {}, shown));
}

const turnRow = hasTiles ? row : plainRow;

// The tree.

/** @type {Map<string, Position>} Where the game of each secret ends. */
const endOf = new Map();

/**
 * @param {Branch} branch
 * @param {Turn | null} last
 */
function positionOf([guess, branches, wins], last) {
  /** @type {Position} */
  const position = { guess, last, groups: new Map(), size: 0 };
  if (wins) {
    const feedback = data.win;
    const end = { guess: "", last: { before: position, feedback }, groups: new Map(), size: 1 };
    position.groups.set(feedback, end);
    endOf.set(guess, end);
  }
  for (const [feedback, branch] of Object.entries(branches)) {
    position.groups.set(feedback, positionOf(branch, { before: position, feedback }));
  }
  for (const group of position.groups.values()) position.size += group.size;
  return position;
}

/**
 * @param {Position} position
 * @returns {string[]}
 */
function wordsAt({ guess, last, groups }) {
  if (!guess && last) return [last.before.guess];
  return [...groups.values()].flatMap(wordsAt);
}

/** @param {string[]} words */
const weightOf = (words) => sum(words.map((word) => data.weights?.[word] ?? 1));

/**
 * @param {Position} position
 * @returns {Turn[]}
 */
const turnsTo = ({ last }) => (last ? [...turnsTo(last.before), last] : []);

const root = positionOf(data.root, null);
let here = root;
/** @type {string[]} Those of the row that is being coloured. */
let colours = [];

// The board.

/** @type {Record<string, number>} How far each key moves the focus along the row. */
const STEPS = { arrowleft: -1, arrowright: 1, g: 1, y: 1, b: 1 };

/** Those of the row that is being coloured. */
const liveTiles = () => byId("board").querySelectorAll("button");

/**
 * @param {number} at
 * @param {string} colour
 */
function setColour(at, colour) {
  const letter = [...here.guess][at];
  colours[at] = colour;
  paint(liveTiles()[at], letter, colour);
  showStatus();
}

/**
 * @param {number} at
 * @param {KeyboardEvent} event
 */
function press(at, event) {
  if (isShortcut(event)) return;
  const key = event.key.toLowerCase();
  if (key === "enter") {
    event.preventDefault();
    advance();
  } else if (key in STEPS) {
    event.preventDefault();
    if (key in NAMES) setColour(at, key);
    liveTiles()[at + STEPS[key]]?.focus();
  }
}

function liveRow() {
  const tiles = [...here.guess].map((letter, at) => {
    const tile = element("button", {}, capital(letter));
    tile.onclick = () => setColour(at, NEXT_COLOUR[colours[at]]);
    tile.onkeydown = (event) => press(at, event);
    return paint(tile, letter, colours[at]);
  });
  return element("div", { className: "row", role: "group", ariaLabel: "Your colours" }, ...tiles);
}

const chosenGroup = () => here.groups.get(colours.join(""));

function statusText() {
  if (!here.guess) return `Solved in ${counted(turnsTo(here).length, "guess", "guesses")}.`;
  if (!hasTiles) return `Play ${upper(here.guess)}, and choose its feedback among the groups.`;
  const group = chosenGroup();
  if (!group) return `No word fits these colours for ${upper(here.guess)}. Change a tile.`;
  return group.guess ? `These colours leave ${counted(group.size, "word")}.` : "These colours win.";
}

function showStatus() {
  pick("#next", HTMLButtonElement).disabled = !chosenGroup();
  byId("status").textContent = statusText();
}

/**
 * @param {string} letter
 * @param {number} at
 */
function wasGreen(letter, at) {
  const greens = turnsTo(here).filter(({ feedback }) => feedback[at] === "g");
  const letters = greens.map(({ before }) => [...before.guess][at]);
  return letters.map(tilesOf).includes(tilesOf(letter));
}

/** Greens are likely to stay green, and a last word is sure to win. */
function likelyColours() {
  const canWin = endOf.get(here.guess)?.last?.before === here;
  const isLastWord = here.size === 1 && canWin;
  return [...here.guess].map((letter, at) => (isLastWord || wasGreen(letter, at) ? "g" : "b"));
}

// The lists.

/**
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {number} shown
 * @param {(item: Item) => HTMLElement} makeButton
 */
function fill(list, items, shown, makeButton) {
  const buttons = items.slice(0, shown).map(makeButton);
  const onclick = () => {
    fill(list, items, shown * 10, makeButton);
    list.querySelectorAll("button")[shown].focus();
  };
  if (items.length > shown) {
    buttons.push(element("button", { onclick }, `${number(items.length - shown)} more…`));
  }
  list.replaceChildren(...buttons.map((button) => element("li", {}, button)));
}

/**
 * Where there are weights, the share of `total` that some words have.
 * @param {string[]} words
 * @param {number} total
 */
function chanceOf(words, total) {
  if (!data.weights || total === 0) return "";
  return ` ${percent(weightOf(words) / total)}`;
}

/** @param {number} total The weight of the words that are left. */
function showGroups(total) {
  const groups = [...here.groups].map(([feedback, group]) => ({
    feedback,
    group,
    words: wordsAt(group),
  }));
  groups.sort((one, other) => weightOf(other.words) - weightOf(one.words));
  pick("[aria-labelledby=groups-title]", HTMLElement).hidden = !here.guess;
  byId("groups-title").textContent =
    `${upper(here.guess)} makes ${counted(groups.length, "group")}`;
  fill(
    byId("groups"),
    groups,
    hasTiles ? FIRST_GROUPS : groups.length,
    ({ feedback, group, words }) => {
      const size = counted(group.size, "word") + chanceOf(words, total);
      const outcome = group.guess ? `then ${upper(group.guess)}` : "won";
      const next = element("span", { className: "then" }, outcome);
      return element(
        "button",
        { onclick: () => go(group) },
        turnRow(here.guess, feedback),
        size,
        next,
      );
    },
  );
}

/** @param {number} total The weight of the words that are left. */
function showWords(total) {
  const words = wordsAt(here).sort();
  words.sort((one, other) => weightOf([other]) - weightOf([one]));
  byId("words-title").textContent = `${counted(here.size, "word")} left`;
  fill(byId("words"), words, FIRST_WORDS, (word) => {
    const onclick = () => go(endOf.get(word));
    return element("button", { onclick }, word + chanceOf([word], total));
  });
}

// Moving about.

/**
 * @param {Position} position
 * @param {string} [feedback] The colours to begin with.
 */
function show(position, feedback) {
  here = position;
  colours = feedback ? [...feedback] : likelyColours();
  const played = turnsTo(here).map((turn) => turnRow(turn.before.guess, turn.feedback));
  byId("board").replaceChildren(...played);
  if (here.guess) byId("board").append(hasTiles ? liveRow() : plainRow(here.guess, ""));
  pick("#back", HTMLButtonElement).disabled = here === root;
  pick("#restart", HTMLButtonElement).disabled = here === root;
  byId("found").textContent = "";
  showStatus();
  const total = weightOf(wordsAt(here));
  showGroups(total);
  showWords(total);
}

/**
 * Shows the position, if there is one, and moves the focus to it.
 * @param {Position | undefined} position
 * @param {string} [feedback]
 */
function go(position, feedback) {
  if (!position) return;
  show(position, feedback);
  const first = byId("board").querySelector("button") ?? byId("status");
  first.focus();
}

function advance() {
  go(chosenGroup());
}

/** @param {string} typed */
function findEnd(typed) {
  const alike = [...endOf.keys()].find((word) => tilesOf(word) === tilesOf(typed));
  return endOf.get(typed) ?? endOf.get(alike ?? "");
}

/** @param {Event} event */
function showPath(event) {
  event.preventDefault();
  const typed = pick("#word", HTMLInputElement).value.trim().normalize("NFC");
  const end = findEnd(typed);
  if (!end) {
    byId("found").textContent = `“${typed}” is not a secret of this strategy.`;
    return;
  }
  show(end);
  const guesses = turnsTo(end).map((turn) => upper(turn.before.guess));
  byId("found").textContent = guesses.join(" → ");
}

// The whole strategy.

function showSummary() {
  const total = sum(data.histogram.map((count, at) => count * (at + 1)));
  const mean = total / root.size;
  const sentences = [
    `${counted(root.size, "secret")} in ${counted(total, "guess", "guesses")}:`,
    `${mean.toFixed(4)} a game, ${data.histogram.length} at most.`,
  ];
  if (data.weights) sentences.push(`${data.weightedMean.toFixed(4)} a game by weight.`);
  sentences.push(RULES[data.rule]);
  byId("summary").textContent = sentences.join(" ");
}

function showHistogram() {
  const most = Math.max(...data.histogram);
  const lines = data.histogram.map((count, at) => {
    const bar = element("div", { className: "bar" });
    bar.style.width = count ? `max(2px, ${(100 * count) / most}%)` : "0";
    const cells = [number(count), bar].map((content) => element("td", {}, content));
    return element("tr", {}, element("th", { scope: "row" }, String(at + 1)), ...cells);
  });
  byId("histogram").append(...lines);
}

byId("legend").textContent = `${MARKS.g} in place · ${MARKS.y} elsewhere · ${MARKS.b} absent`;
for (const id of ["how", "next", "legend"]) byId(id).hidden = !hasTiles;
byId("next").onclick = advance;
byId("back").onclick = () => go(here.last?.before, here.last?.feedback);
byId("restart").onclick = () => go(root);
byId("print").onclick = () => print();
byId("find").onsubmit = showPath;
showSummary();
showHistogram();
fillSheet(data.root, turnRow);
show(root);
