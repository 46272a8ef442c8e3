// The form that asks for a review, and what becomes of its game.


const form = pick("#review-words", HTMLDetailsElement);
const guessesField = pick("#guesses", HTMLInputElement);
const secretField = pick("#secret", HTMLInputElement);
const dateField = pick("#date", HTMLInputElement);

/** @type {Set<EventTarget | null>} The fields that the player has set since the form was drawn. */
const edited = new Set();
/** Whether the game in the form was refused or lacks its answer, so that typing goes on with it. */
let isUnfinished = false;

/** @param {string} text */
function say(text) {
  byId("review-status").textContent = text;
}

/**
 * @param {App} app
 * @param {Review} review
 */
async function file(app, review) {
  const note = element("div", { id: "filed", className: "hint", role: "status" });
  byId("verdict").querySelector(".result")?.after(note);
  if (hasHistory(app.state.game)) await showFiled(app, review, note);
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
    isUnfinished = true;
    form.open = true;
    say(sentence(error));
  }
}

/** @param {App} app */
export function showReview(app) {
  const { game, boards, guesses, secret } = app.state;
  const needsSecret = secret === UNKNOWN_SECRET;
  edited.clear();
  isUnfinished = needsSecret;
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
  form.hidden = boards > 1;
  if (boards > 1) {
    say(`A review is of one board, and this game of ${TITLES[game]} has ${boards}.`);
  } else if (needsSecret) {
    say("What was the answer?");
    secretField.focus();
  } else if (guesses) {
    judge(app);
  } else {
    say("See how much was skill and how much luck. Choose Screenshot, or type your guesses.");
  }
}

/**
 * Whether the form holds another game than the one on show. A correction ends in the same word.
 * @param {App} app
 */
function isAnotherGame({ state }) {
  return !isUnfinished && wordsIn(guessesField.value).at(-1) !== wordsIn(state.guesses).at(-1);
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
  if (!edited.has(dateField)) dateField.value = isAnother ? app.day && today() : app.day;
  if (!edited.has(secretField)) secretField.value = isAnother ? "" : app.state.secret;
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
    const guesses = guessesField.value;
    if (hasColours(guesses)) {
      // A field of one line has turned the breaks between rows into spaces.
      const lines = guesses.replace(/\s+(?=\p{Extended_Pictographic})/gu, "\n");
      useText(hintsView, lines).catch((error) => say(sentence(error)));
      return;
    }
    followGuesses(app);
    const day = app.day && (dateField.value || today());
    app.reviewTyped({ guesses, secret: secretField.value, day }, isAnotherGame(app));
  };
}
