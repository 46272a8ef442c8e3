// The Review view: it asks the engine for the review of a game, and shows it.

/** @import { Review } from "../records.js" */
/** @import { App } from "../shell/app.js" */
import { ask, drop } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { hasHistory, TITLES } from "../game/choices.js";
import { reviewsTurns, UNKNOWN_SECRET } from "../game/state.js";
import { wordsIn } from "../game/typed.js";
import { showHistoryNote } from "../history/note.js";
import { byId, element } from "../look.js";
import { finePrint } from "../parts/elements.js";
import { copyLink } from "../shell/links.js";
import { upper } from "../text.js";
import { askForSecret, closeForm, fillForm, reopenForm, sayInReview } from "./form.js";
import { verdictOf } from "./verdict.js";

/**
 * @param {App} app
 * @param {Review} review
 */
async function noteHistory(app, review) {
  const note = element("div", { id: "filed", className: "hint", role: "status" });
  byId("verdict").querySelector(".by-turn")?.append(note);
  if (hasHistory(app.state.game)) await showHistoryNote(app, review, note);
}

/** @param {App} app */
function copyLinkButton(app) {
  const onclick = async () => byId("shared").replaceChildren(finePrint(await copyLink(app)));
  return element("button", { onclick }, "Copy link");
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
  sayInReview("Thinking…");
  try {
    const review = await ask(game, "review", { guesses, secret, familiar, day });
    requireFit(app, review);
    sayInReview("");
    closeForm();
    byId("verdict").replaceChildren(...verdictOf(review, game, familiar));
    byId("verdict").querySelector(".share")?.append(copyLinkButton(app));
    await noteHistory(app, review);
  } catch (error) {
    reopenForm();
    sayInReview(sentence(error));
  }
}

/** @param {App} app */
export function showReview(app) {
  const { game, boards, guesses, secret } = app.state;
  fillForm(app);
  byId("verdict").replaceChildren();
  drop("review");
  if (boards > 1) {
    sayInReview(`A review is of one board, and this game of ${TITLES[game]} has ${boards}.`);
  } else if (secret === UNKNOWN_SECRET) {
    askForSecret();
  } else if (guesses) {
    judge(app);
  } else {
    sayInReview(
      "See how much was skill and how much luck. Choose Screenshot, or type your guesses.",
    );
  }
}
