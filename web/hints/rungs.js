// The ladder of hints. A rung that has not been asked for is not in the page at all.


const KEY = "wordsieve/rung";
export const RUNG = { left: 1, letter: 2, probe: 3, guesses: 4, answers: 5 };
const TITLES = [
  "How many words are left",
  "A letter worth testing",
  "A good guess that cannot be the answer",
  "The best guesses",
  "The likely answers",
];

/** How many rungs are on show. That is remembered; but the answers are asked for in each game. */
export class Ladder {
  rung = RUNG.left;

  constructor() {
    this.restart();
  }

  restart() {
    const kept = read(KEY) ?? "";
    this.rung = /^[0-4]$/.test(kept) ? Number(kept) : RUNG.left;
  }

  /** @param {number} rung */
  climbTo(rung) {
    this.rung = rung;
    write(KEY, String(Math.min(rung, RUNG.guesses)));
  }
}

/**
 * @param {HintsView} view
 * @param {string} text
 * @param {string | null} word
 */
function offer(view, text, word) {
  const onclick = () => view.use(word ?? "");
  const button = word && element("button", { className: "word", onclick }, upper(word));
  return element("p", { className: "offer" }, text, button);
}

/**
 * @param {HintsView} view
 * @param {number} rung
 * @returns {Child[] | null} Null until the engine has answered.
 */
function contentOf(view, rung) {
  const { glance, probe, hints, firstLook } = view.findings;
  if (rung === RUNG.left) return glance && [element("p", {}, glance.left)];
  if (rung === RUNG.letter) return glance && [element("p", {}, glance.letter)];
  if (rung === RUNG.answers) return glance && likelyAnswers(glance.boards, view);
  if (rung === RUNG.probe) {
    return probe && [offer(view, probe.about, probe.word)];
  }
  if (hints) return bestGuesses(hints, view);
  if (!firstLook?.length) return null;
  return [offer(view, "Still searching. On a first look, this is good:", firstLook[0])];
}

/**
 * @param {HintsView} view
 * @param {number} rung
 */
function rungOf(view, rung) {
  const title = TITLES[rung - 1];
  const ariaLabel = `Hide ${title.toLowerCase()}`;
  const onclick = () => view.climbTo(rung - 1);
  const hide = element("button", { id: `hide-${rung}`, ariaLabel, onclick }, "Hide");
  const heading = element("h2", {}, title, rung === view.ladder.rung && hide);
  const content = contentOf(view, rung) ?? [finePrint("Thinking…")];
  return element("li", { id: `rung-${rung}` }, heading, ...content);
}

/** @param {HintsView} view */
function ladderOf(view) {
  const { rung } = view.ladder;
  const rungs = TITLES.slice(0, rung).map((_, at) => rungOf(view, at + 1));
  const onclick = () => view.climbTo(rung + 1);
  const text = `Hint ${rung + 1} of ${TITLES.length}: ${TITLES[rung]?.toLowerCase()}`;
  const next = rung < TITLES.length && element("button", { id: "next-hint", onclick }, text);
  return element("div", {}, element("ol", { className: "ladder" }, ...rungs), next);
}

function howToColour() {
  const keys = finePrint(
    "Keys: type a word, then G, Y or B for each tile, then Enter. On a tile, the arrows move and Space changes it.",
  );
  keys.classList.add("for-keys");
  return [finePrint("Tap a tile to change its colour: × not in the word, ↔ elsewhere, ✓ here."), keys];
}

/** @param {HintsView} view */
export function showAdvice(view) {
  const { app, findings } = view;
  const { glance, hints, fault } = findings;
  const panel = byId("advice");
  const isStuck = glance?.boards.some(({ won, count }) => !won && count === 0);
  panel.ariaBusy = String(!hints && !fault);
  panel.replaceChildren();
  if (hints?.advice.trouble) panel.append(troubleCard(hints.advice, view));
  panel.append(...(glance?.notices ?? []).map(sentence).map(finePrint));
  if (app.isOver) return;
  if (!isStuck && !fault) panel.append(ladderOf(view));
  if (app.about.past) panel.append(finePrint(sentence(app.about.past)));
  panel.append(...howToColour());
}
