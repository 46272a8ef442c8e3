// The note under a review, which says whether its game is in the history, and asks when in doubt.


/**
 * The entry with its review, if that is the one that the history would make. A history judges every
 * game alike: with no past answers, and in the mode that its line has.
 * @param {Pick<App, "game" | "familiar">} app
 * @param {Entry} entry
 * @param {Review} review
 * @returns {Entry}
 */
function withReview({ game, familiar }, entry, review) {
  const mode = entry.line.endsWith(" *") ? "hard" : "normal";
  return !game.past && game.mode === mode ? { ...entry, familiar, review } : entry;
}

/**
 * Keeps the game if the player has just given it and nothing is in its way. Otherwise it offers to.
 * @param {App} app
 * @param {Review} review
 * @param {HTMLElement} note
 */
export async function showFiled(app, review, note) {
  const { game, day } = app;
  const isWanted = app.isToBeKept;
  app.isToBeKept = false;
  const logged = {
    line: 0,
    date: day || null,
    guesses: review.turns.map(({ guess }) => guess),
    feedback: [],
    secret: review.won ? null : review.secret,
    hard: game.mode !== "normal",
  };
  const judged = { game, familiar: app.familiar };
  const { entry, isThere, shares, rivals } = await placeOf(game, logged);

  /**
   * @param {Entry[]} older
   * @param {string} said
   */
  const keep = (older, said) => {
    const isStored = exchange(game.game, [withReview(judged, entry, review)], older);
    if (isStored) note.replaceChildren(element("p", {}, said), exportOffer(game.game));
    else note.replaceChildren("This game is in your history only until you close the page.");
  };
  const add = () => {
    const addition = shares.length > 0 ? ", where its shared result now has its words" : "";
    keep(shares, `Kept in your history${addition}.`);
  };
  const replace = () => {
    keep([...shares, ...rivals], "Kept in your history, in place of the earlier game.");
  };

  if (isThere) {
    note.replaceChildren("This game is in your history.");
  } else if (rivals.length > 0) {
    const question = `Your history already has ${rivals.map(described).join(" and ")}. It stays as it is unless you choose otherwise.`;
    const choices = [smallButton("Replace it", replace), smallButton("Keep both", add)];
    note.replaceChildren(
      element("p", {}, question),
      element("p", { className: "buttons" }, ...choices),
    );
  } else if (isWanted) {
    add();
  } else {
    note.replaceChildren(element("p", {}, smallButton("Add to my history", add)));
  }
}
