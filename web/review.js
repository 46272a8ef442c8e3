// The form that asks for a review, and what becomes of its game.

/** @import { App } from "./app.js" */
/** @import { Assist } from "./assist.js" */
/** @import { Review } from "./records.js" */
import { FROM_HISTORY, UNKNOWN_SECRET } from "./app.js";
import { hasArchive, keepReviewed } from "./archive.js";
import { ask, drop } from "./client.js";
import { copyLink } from "./links.js";
import { byId, element, pick, upper } from "./look.js";
import { reviewsTurns } from "./state.js";
import { verdictOf } from "./verdict.js";
import { hasColours, sentence, today, wordsIn } from "./words.js";

const form = pick("#review-words", HTMLDetailsElement);
const guessesField = pick("#guesses", HTMLInputElement);
const secretField = pick("#secret", HTMLInputElement);
const dateField = pick("#date", HTMLInputElement);

/** @param {string} text */
function say(text) {
  byId("review-status").textContent = text;
}

/**
 * Puts the player's own game in their history, and offers to for one that came in a link.
 * @param {App} app
 * @param {Review} review
 */
async function file(app, review) {
  const note = element("p", { id: "filed", className: "hint" });
  byId("verdict").querySelector(".result")?.after(note);
  if (!hasArchive(app.state.game) || app.aside === FROM_HISTORY) return;
  const onclick = async () => {
    note.textContent = await keepReviewed(app, review);
  };
  if (!app.isVisiting) await onclick();
  else note.append(element("button", { className: "small", onclick }, "Add to my history"));
}

/** @param {App} app */
function linkButton(app) {
  const said = element("p", { role: "status", className: "hint" });
  const onclick = async () => {
    said.textContent = await copyLink(app);
  };
  return [" ", element("button", { onclick }, "Copy link"), said];
}

/**
 * The answer of a lost game must give the colours that were entered for it.
 * @param {App} app
 * @param {Review} review
 */
function requireFit({ state, turns }, review) {
  if (review.won || !reviewsTurns(state)) return;
  const clash = review.turns.find(({ feedback }, at) => feedback !== turns[at]?.rows[0]);
  if (!clash) return;
  const cause = `${upper(review.secret)} does not fit the colours of ${upper(clash.guess)}`;
  throw new Error(`${cause}; check the answer, or mend the colours under Hints`);
}

/** @param {App} app */
async function judge(app) {
  const { state, game, familiar, day } = app;
  const guesses = wordsIn(state.guesses);
  const secret = wordsIn(state.secret).join(" ") || null;
  say("Thinking…");
  try {
    const review = await ask(game, "review", { guesses, secret, familiar, day });
    requireFit(app, review);
    say("");
    form.open = false;
    byId("verdict").replaceChildren(...verdictOf(review, game, familiar), ...linkButton(app));
    await file(app, review);
  } catch (error) {
    form.open = true;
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
  dateField.value = app.day;
  dateField.max = today();
  byId("date-label").hidden = !app.day;
  byId("review-title").textContent = [app.title, app.day].filter(Boolean).join(" · ");
  byId("verdict").replaceChildren();
  drop("review");
  form.open = needsSecret || !guesses;
  if (needsSecret) {
    say("What was the answer?");
    secretField.focus();
  } else if (guesses) {
    judge(app);
  } else {
    say("See how much was skill and how much luck. Choose Screenshot, or type your guesses.");
  }
}

/** @param {Assist} assist */
export function bindReview(assist) {
  const { app } = assist;
  byId("review-form").onsubmit = (event) => {
    event.preventDefault();
    const guesses = guessesField.value;
    if (hasColours(guesses)) {
      // A field of one line has turned the breaks between rows into spaces.
      const lines = guesses.replace(/\s+(?=\p{Extended_Pictographic})/gu, "\n");
      assist.paste(lines).catch((error) => say(sentence(error)));
      return;
    }
    app.isVisiting &&= guesses === app.state.guesses;
    app.change({ guesses, secret: secretField.value, day: dateField.value });
  };
}
