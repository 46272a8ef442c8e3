// The panel of hints. A rung that has not been asked for is not in the page at all.

/** @import { Child } from "../look.js" */
/** @import { HintsView } from "./view.js" */
import { upTo } from "../game/turns.js";
import { byId, element } from "../look.js";
import { finePrint, noticeOf } from "../parts/elements.js";
import { upper } from "../text.js";
import { likelyAnswers } from "./answers.js";
import { bestGuesses } from "./guesses.js";
import { RUNG } from "./ladder.js";
import { repairCard } from "./repair.js";

const RUNG_TITLES = [
  "How many words are left",
  "A letter worth testing",
  "A good guess that cannot be the answer",
  "The best guesses",
  "The likely answers",
];

/**
 * @param {HintsView} view
 * @param {string} text
 * @param {string | null} word
 */
function offer(view, text, word) {
  const line = element("p", { className: "offer" }, text);
  if (word) {
    const onclick = () => view.use(word);
    line.append(element("button", { className: "word", onclick }, upper(word)));
  }
  return line;
}

/**
 * @param {HintsView} view
 * @param {number} rung
 * @returns {Child[] | null} Null until the engine has answered.
 */
function contentOf(view, rung) {
  const { glance, probe, hints, firstLook } = view.findings;
  if (rung === RUNG.probe) return probe ? [offer(view, probe.about, probe.word)] : null;
  if (rung === RUNG.guesses) {
    if (hints) return bestGuesses(hints, view);
    if (!firstLook?.length) return null;
    return [offer(view, "Still searching. On a first look, this is good:", firstLook[0])];
  }
  if (!glance) return null;
  if (rung === RUNG.left) return [element("p", {}, glance.left)];
  if (rung === RUNG.letter) return [element("p", {}, glance.letter)];
  return likelyAnswers(glance.boards, view);
}

/**
 * @param {HintsView} view
 * @param {number} rung
 */
function rungOf(view, rung) {
  const title = RUNG_TITLES[rung - 1];
  const heading = element("h2", {}, title);
  if (rung === view.ladder.rung) {
    const ariaLabel = `Hide ${title.toLowerCase()}`;
    const onclick = () => view.climbTo(rung - 1);
    heading.append(element("button", { id: `hide-${rung}`, ariaLabel, onclick }, "Hide"));
  }
  const content = contentOf(view, rung) ?? [finePrint("Thinking…")];
  return element("li", { id: `rung-${rung}` }, heading, ...content);
}

/** @param {HintsView} view */
function ladderOf(view) {
  const { rung } = view.ladder;
  const rungs = upTo(rung).map((at) => rungOf(view, at + 1));
  const ladder = element("div", {}, element("ol", { className: "ladder" }, ...rungs));
  if (rung < RUNG_TITLES.length) {
    const text = `Hint ${rung + 1} of ${RUNG_TITLES.length}: ${RUNG_TITLES[rung].toLowerCase()}`;
    const onclick = () => view.climbTo(rung + 1);
    ladder.append(element("button", { id: "next-hint", onclick }, text));
  }
  return ladder;
}

function howToColour() {
  const keys = finePrint(
    "Keys: type a word, then G, Y or B for each tile, then Enter. On a tile, the arrows move and Space changes it.",
  );
  keys.classList.add("for-keys");
  return [
    finePrint("Tap a tile to change its colour: × not in the word, ↔ elsewhere, ✓ here."),
    keys,
  ];
}

/** @param {HintsView} view */
export function showPanel(view) {
  const { app, findings } = view;
  const { glance, hints, fault } = findings;
  const panel = byId("advice");
  const isStuck = glance?.boards.some(({ won, count }) => !won && count === 0);
  panel.ariaBusy = String(!hints && !fault);
  panel.replaceChildren();
  if (hints?.advice.trouble) panel.append(repairCard(hints.advice, view));
  if (glance) panel.append(...glance.notices.map(noticeOf));
  if (app.isOver) return;
  if (!isStuck && !fault) panel.append(ladderOf(view));
  if (app.about.past) panel.append(noticeOf(app.about.past));
  panel.append(...howToColour());
}
