// The panel of hints. A hint that has not been asked for is not in the page at all.

/** @import { Glance } from "../records.js" */
/** @import { Asked } from "./asked.js" */
/** @import { HintsView } from "./view.js" */
import { byId, element } from "../look.js";
import { finePrint, noticeOf } from "../parts/elements.js";
import { upper } from "../text.js";
import { likelyAnswers } from "./answers.js";
import { suggestedGuess } from "./guesses.js";
import { repairCard } from "./repair.js";

/**
 * @param {string} id
 * @param {(HTMLElement | string)[]} content
 */
const card = (id, content) => element("div", { id, className: "shown" }, ...content);

/**
 * @param {Glance} glance
 * @param {number} count
 */
function revealedLetters({ letters }, count) {
  const { tiles, about } = letters[Math.min(count, letters.length) - 1];
  const row = tiles.map((letter) => element("span", { className: "tile blank" }, upper(letter)));
  return [
    element("div", { className: "row", ariaHidden: "true" }, ...row),
    element("p", {}, about),
  ];
}

/**
 * The three choices.
 * @param {HintsView} view
 * @param {Glance} glance
 */
function choices(view, { letters }) {
  const { asked } = view;
  /** @type {(id: string, text: string, change: Partial<Asked>) => HTMLButtonElement} */
  const choice = (id, text, change) =>
    element("button", { id: `ask-${id}`, onclick: () => view.ask(change, `#shown-${id}`) }, text);

  const letterText = asked.letters > 0 ? "Another letter" : "Reveal a letter";
  const letter = choice("letter", letterText, { letters: asked.letters + 1 });
  letter.disabled = asked.letters >= letters.length;
  const guess = choice("guess", "Suggest a guess", { guess: !asked.guess });
  guess.ariaExpanded = String(asked.guess);
  const answers = choice("answers", "Show the answers", { answers: !asked.answers });
  answers.ariaExpanded = String(asked.answers);
  return element("div", { className: "choices" }, letter, guess, answers);
}

/**
 * @param {HintsView} view
 * @param {Glance} glance
 */
function hintsOf(view, glance) {
  const { asked } = view;
  const parts = [element("h2", { id: "left" }, glance.left), choices(view, glance)];
  if (asked.letters > 0) parts.push(card("shown-letter", revealedLetters(glance, asked.letters)));
  if (asked.guess) parts.push(card("shown-guess", suggestedGuess(view)));
  if (asked.answers) parts.push(card("shown-answers", likelyAnswers(glance.boards, view)));
  return parts;
}

function howToColour() {
  const keys = finePrint("With a keyboard, type G, Y or B for each tile, and then Enter.");
  keys.classList.add("for-keys");
  const marks = "× is not in the word, ↔ is elsewhere, and ✓ is in its place.";
  return [finePrint(`Tap a tile to change its colour. ${marks}`), keys];
}

/** @param {HintsView} view */
export function showPanel(view) {
  const { app, findings, draft } = view;
  const { glance, hints, fault } = findings;
  const panel = byId("advice");
  const isStuck = glance?.boards.some(({ won, count }) => !won && count === 0);
  panel.ariaBusy = String(!hints && !fault);
  panel.replaceChildren();
  if (hints?.advice.trouble) panel.append(repairCard(hints.advice, view));
  if (glance) panel.append(...glance.notices.map(noticeOf));
  if (app.isOver) return;
  if (draft.isWhole && !draft.isPasted) panel.append(...howToColour());
  const hasHints = glance && app.turns.length > 0 && !isStuck && !fault;
  if (hasHints) panel.append(...hintsOf(view, glance));
  if (app.about.past) panel.append(noticeOf(app.about.past));
}
