// The form that asks for a review.

/** @import { App } from "./app.js" */
import { ask, drop } from "./client.js";
import { byId, pick } from "./look.js";
import { verdictOf } from "./verdict.js";
import { sentence, wordsIn } from "./words.js";

/** Stands for the answer of a game that was lost, until the player gives it. */
export const UNKNOWN_SECRET = "?";

const guessesField = pick("#guesses", HTMLInputElement);
const secretField = pick("#secret", HTMLInputElement);

/** @param {string} text */
function say(text) {
  byId("review-status").textContent = text;
}

/** @param {App} app */
async function judge({ state, familiar }) {
  const guesses = wordsIn(state.guesses);
  const secret = wordsIn(state.secret).join(" ") || undefined;
  say("Thinking…");
  try {
    const review = await ask({ ...state, boards: 1 }, "review", { guesses, secret, familiar });
    say(review.result);
    byId("verdict").replaceChildren(...verdictOf(review));
  } catch (error) {
    say(sentence(error));
  }
}

/** @param {App} app */
export function showReview(app) {
  const { guesses, secret } = app.state;
  const needsSecret = secret === UNKNOWN_SECRET;
  guessesField.value = guesses;
  secretField.value = needsSecret ? "" : secret;
  secretField.required = needsSecret;
  byId("verdict").replaceChildren();
  drop("review");
  if (needsSecret) {
    say("What was the answer?");
    secretField.focus();
  } else if (guesses) {
    judge(app);
  } else {
    say("Type the words that you played, and see how much was skill and how much luck.");
  }
}

/** @param {App} app */
export function bindReview(app) {
  byId("review-form").onsubmit = (event) => {
    event.preventDefault();
    app.change({ guesses: guessesField.value, secret: secretField.value });
  };
}
