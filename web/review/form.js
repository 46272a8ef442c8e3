// The form in which a game is typed for a review.

/** @import { HintsView } from "../hints/view.js" */
/** @import { App } from "../shell/app.js" */
import { sentence } from "../engine/messages.js";
import { UNKNOWN_SECRET } from "../game/state.js";
import { today } from "../game/today.js";
import { hasColours, wordsIn } from "../game/typed.js";
import { byId, pick } from "../look.js";
import { useText } from "../shell/inbox.js";

const form = pick("#review-words", HTMLDetailsElement);
const guessesField = pick("#guesses", HTMLInputElement);
const secretField = pick("#secret", HTMLInputElement);
const dateField = pick("#date", HTMLInputElement);

/** @type {Set<EventTarget | null>} The fields that the player has set since the form was drawn. */
const edited = new Set();
/** Whether the game in the form was refused or lacks its answer, so that typing goes on with it. */
let isUnfinished = false;

/** @param {string} text */
export function sayInReview(text) {
  byId("review-status").textContent = text;
}

/** @param {App} app */
export function fillForm({ state, about, day, title }) {
  const needsSecret = state.secret === UNKNOWN_SECRET;
  edited.clear();
  isUnfinished = needsSecret;
  guessesField.value = state.guesses;
  secretField.value = needsSecret ? "" : state.secret;
  secretField.required = needsSecret;
  dateField.value = day;
  dateField.min = about.first_day ?? "";
  dateField.max = today();
  byId("date-label").hidden = !day;
  byId("review-title").textContent = day ? `${title} · ${day}` : title;
  form.open = needsSecret || !state.guesses;
  form.hidden = state.boards > 1;
}

export function askForSecret() {
  sayInReview("What was the answer?");
  secretField.focus();
}

export function closeForm() {
  form.open = false;
}

/** Lets the player mend a game that was refused. */
export function reopenForm() {
  isUnfinished = true;
  form.open = true;
}

/**
 * Whether the form holds another game than the one on show. A correction ends in the same word.
 * @param {App} app
 */
function isAnotherGame({ state }) {
  if (isUnfinished) return false;
  const lastTyped = wordsIn(guessesField.value).at(-1);
  const lastShown = wordsIn(state.guesses).at(-1);
  return lastTyped !== lastShown;
}

/**
 * Another game is of today, however long the page has been open, and has not the last one's answer.
 * What the player has set stays.
 * @param {App} app
 */
function followGuesses(app) {
  dateField.max = today();
  if (isUnfinished) return;
  const isAnother = isAnotherGame(app);
  const hasDays = app.day !== "";
  if (!edited.has(dateField)) dateField.value = isAnother && hasDays ? today() : app.day;
  if (!edited.has(secretField)) secretField.value = isAnother ? "" : app.state.secret;
}

/** @param {HintsView} hintsView */
function submitSharedResult(hintsView) {
  // A field of one line has turned the breaks between rows into spaces.
  const lines = guessesField.value.replace(/\s+(?=\p{Extended_Pictographic})/gu, "\n");
  useText(hintsView, lines).catch((error) => sayInReview(sentence(error)));
}

/** @param {App} app */
function submitGuesses(app) {
  followGuesses(app);
  const chosenDay = dateField.value || today();
  const day = app.day ? chosenDay : "";
  const typed = { guesses: guessesField.value, secret: secretField.value, day };
  app.reviewTyped(typed, isAnotherGame(app));
}

/** @param {HintsView} hintsView */
export function bindReview(hintsView) {
  const { app } = hintsView;
  byId("review-form").oninput = ({ target }) => {
    edited.add(target);
    followGuesses(app);
  };
  dateField.onfocus = () => followGuesses(app);
  byId("review-form").onsubmit = (event) => {
    event.preventDefault();
    if (hasColours(guessesField.value)) submitSharedResult(hintsView);
    else submitGuesses(app);
  };
}
