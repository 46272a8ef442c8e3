// The History view: what the player's games show together, each game, and their file.


const chooser = pick("#games-file", HTMLInputElement);

/**
 * @param {App} app
 * @param {Entry} entry
 */
function deleteButton(app, entry) {
  const { game } = app.state;
  const restore = () => {
    store(game, entry);
    sayInHistory();
    app.show();
  };
  const onclick = () => {
    discard(game, entry.line);
    sayInHistory(`Deleted ${described(entry)}. `, smallButton("Undo", restore));
    app.show();
  };
  return element("button", { className: "link", ariaLabel: `Delete ${entry.line}`, onclick }, "×");
}

/**
 * @param {App} app
 * @param {Reviewed} share
 */
function shareRow(app, { entry, date, feedback }) {
  const onclick = async () => {
    const { hard } = await loggedOf(app.game, entry);
    const waiting = feedback.map((row) => ({ word: "", rows: [row] }));
    app.lookBack({ view: "assist", waiting, date: date ?? "", mode: hard ? "hard" : "normal" });
  };
  const isWon = feedback.slice(0, app.about.limit ?? undefined).some(isGreen);
  return [
    date ?? "",
    element("button", { className: "link", onclick }, "Add words"),
    isWon ? String(feedback.length) : "lost",
    "–",
    "–",
    "–",
    deleteButton(app, entry),
  ];
}

/**
 * @param {App} app
 * @param {Reviewed} reviewed
 */
function gameRow(app, reviewed) {
  const { entry, date, review } = reviewed;
  if (!review) return shareRow(app, reviewed);
  const onclick = async () => {
    const { guesses, secret, hard } = await loggedOf(app.game, entry);
    const words = { guesses: guesses.join(" "), secret: secret ?? "", day: date ?? "" };
    app.lookBack({ ...words, view: "review", mode: hard ? "hard" : "normal" });
  };
  return [
    date ?? "",
    element("button", { className: "link", onclick }, upper(review.secret)),
    review.won ? String(review.turns.length) : "lost",
    String(review.ours.length),
    String(review.skill),
    String(review.luck),
    deleteButton(app, entry),
  ];
}

/**
 * @param {PracticeView} practiceView
 * @param {Reviewed[]} games
 */
async function trapList(practiceView, games) {
  const traps = await ask(practiceView.app.game, "traps", games);
  const items = traps.map(({ game, played, about }) => {
    const onclick = () => practiceView.retry(games[game].entry, played);
    return element("li", {}, element("span", {}, about), smallButton("Try again", onclick));
  });
  const list = element("ul", { className: "traps" }, ...items);
  return items.length > 0 ? [element("h2", {}, "Traps to try again"), list] : [];
}

/**
 * Draws the overview, and again as each opener's rank comes.
 * @param {App} app
 * @param {Reviewed[]} games
 */
async function showOverview({ game }, games) {
  const overview = await ask(game, "overview", games);
  const words = game.game === "daily" ? overview.openers.map(({ name }) => name) : [];
  const ranks = Object.fromEntries(words.map((word) => [word, "…"]));
  const draw = () => byId("overview").replaceChildren(...overviewOf(overview, ranks));
  draw();
  return async () => {
    for (const word of words) {
      ranks[word] = await rankOf(game, word).catch(() => "–");
      draw();
    }
  };
}

/** @param {string} game */
function withoutGames(game) {
  if (!hasHistory(game)) return `${TITLES[game]} has no history. Choose other words under Game.`;
  return "Each game that you review is kept here, on this device, to show how your skill, luck and habits change. You can also paste shared results, with or without their words.";
}

/**
 * @param {App} app
 * @param {PracticeView} practiceView
 */
export async function showStatistics(app, practiceView) {
  const { game } = app.state;
  const status = byId("history-status");
  dropAll();
  byId("history-title").textContent = `Your games of ${TITLES[game]}`;
  byId("history-file").hidden = !hasHistory(game);
  const isEmpty = entriesOf(game).length === 0;
  pick("#export", HTMLButtonElement).disabled = isEmpty;
  byId("history-offer").replaceChildren(isEmpty ? "" : exportOffer(game));

  const { games, faults } = await reviewedGames(app, (text) => status.replaceChildren(text));
  const notes = faults.map(({ entry, cause }) =>
    element("p", {}, `${entry.line} cannot be reviewed: ${cause}. `, deleteButton(app, entry)),
  );
  if (newerGames() > 0) {
    const kept = `A newer version of this site has stored ${counted(newerGames(), "game")}`;
    notes.push(finePrint(`${kept}. Close all its tabs and open it again to see them.`));
  }
  if (games.length === 0) {
    byId("overview").replaceChildren(element("p", {}, withoutGames(game)));
    byId("each-game").replaceChildren(...notes);
    return;
  }
  const showRanks = await showOverview(app, games);
  const rows = games.toReversed().map((one) => gameRow(app, one));
  byId("each-game").replaceChildren(
    ...(await trapList(practiceView, games)),
    element("h2", {}, "Each game"),
    ...notes,
    figuresTable(["day", "answer", "you", "we", "skill", "luck", ""], rows),
  );
  if (practiceView.seeksTrap) byId("each-game").scrollIntoView();
  practiceView.seeksTrap = false;
  await showRanks();
}

/** @param {App} app */
export function bindStatistics(app) {
  byId("export").onclick = () => exportGames(app.state.game);
  byId("import").onclick = () => chooser.click();
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    if (file) importFile(app, file).catch((error) => sayInHistory(sentence(error)));
    chooser.value = "";
  };
  // A tab that is out of sight leaves the reviewing to the one in use.
  let isBehind = false;
  const catchUp = () => {
    if (!isBehind || document.hidden || byId("history").hidden) return;
    isBehind = false;
    app.show();
  };
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    isBehind ||= Boolean(key?.startsWith(ENTRIES)) && (oldValue === null || newValue === null);
    catchUp();
  });
  document.addEventListener("visibilitychange", catchUp);
}
