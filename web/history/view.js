// The History view: what the player's games show together, each game, and their file.

/** @import { Game } from "../game/types.js" */
/** @import { PracticeView } from "../practice/view.js" */
/** @import { Overview } from "../records.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Entry } from "../storage/entries.js" */
/** @import { Reviewed } from "./reviews.js" */
import { ask, dropAll } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { hasHistory, TITLES } from "../game/choices.js";
import { atAGlance, inDepth, oneHabit } from "../history.js";
import { byId, element, pick } from "../look.js";
import { bindChooser } from "../parts/chooser.js";
import { finePrint, smallButton } from "../parts/elements.js";
import { ENTRIES, entriesOf, newerGames } from "../storage/entries.js";
import { counted } from "../text.js";
import { exportGames, exportOffer } from "./exporting.js";
import { importFile } from "./importing.js";
import { rankOf } from "./ranks.js";
import { reviewedGames } from "./reviews.js";
import { sayInHistory } from "./said.js";
import { deleteButton, gamesTable } from "./table.js";

/**
 * @param {PracticeView} practiceView
 * @param {Reviewed[]} games
 */
async function trapList(practiceView, games) {
  const traps = await ask(practiceView.app.game, "traps", games);
  if (traps.length === 0) return [];
  const items = traps.map(({ game, played, about }) => {
    const onclick = () => practiceView.retry(games[game].entry, played);
    return element("li", {}, element("span", {}, about), smallButton("Try again", onclick));
  });
  const list = element("ul", { className: "traps" }, ...items);
  return [element("h2", {}, "Traps to try again"), list];
}

/**
 * @param {Overview} overview
 * @param {Record<string, string>} ranks
 */
function drawTrends(overview, ranks) {
  byId("trends").replaceChildren(...inDepth(overview, ranks));
}

/**
 * The openers that will get a rank, each with a mark that stands for it until then.
 * @param {Game} game
 * @param {Overview} overview
 */
function awaitedRanks(game, { openers }) {
  if (game.game !== "daily") return {};
  return Object.fromEntries(openers.map(({ name }) => [name, "…"]));
}

/**
 * The games that cannot be shown, and why.
 * @param {App} app
 * @param {{ entry: Entry, cause: string }[]} faults
 */
function notesOn(app, faults) {
  const notes = faults.map(({ entry, cause }) =>
    element("p", {}, `${entry.line} cannot be reviewed: ${cause}. `, deleteButton(app, entry)),
  );
  const newer = newerGames();
  if (newer > 0) {
    const kept = `A newer version of this site has stored ${counted(newer, "game")}`;
    notes.push(finePrint(`${kept}. Close all its tabs and open it again to see them.`));
  }
  return notes;
}

/** @param {string} game */
function showHead(game) {
  const isEmpty = entriesOf(game).length === 0;
  byId("history-title").textContent = `Your games of ${TITLES[game]}`;
  byId("history-file").hidden = !hasHistory(game);
  pick("#export", HTMLButtonElement).disabled = isEmpty;
  byId("history-offer").replaceChildren(isEmpty ? "" : exportOffer(game));
}

/** @param {string} text */
function showStatus(text) {
  byId("history-status").replaceChildren(text);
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
export async function showHistory(app, practiceView) {
  const { game } = app;
  dropAll();
  showHead(game.game);

  const { games, faults } = await reviewedGames(app, showStatus);
  const notes = notesOn(app, faults);
  byId("history-more").hidden = games.length === 0;
  if (games.length === 0) {
    byId("overview").replaceChildren(element("p", {}, withoutGames(game.game)));
    byId("each-game").replaceChildren(...notes);
    return;
  }
  const overview = await ask(game, "overview", games);
  const ranks = awaitedRanks(game, overview);
  const recent = [element("h2", {}, "Recent games"), ...notes, ...gamesTable(app, games)];
  byId("overview").replaceChildren(...atAGlance(overview));
  byId("each-game").replaceChildren(...recent, ...oneHabit(overview));
  drawTrends(overview, ranks);

  byId("traps").replaceChildren(...(await trapList(practiceView, games)));
  if (practiceView.seeksTrap) {
    pick("#history-more", HTMLDetailsElement).open = true;
    byId("traps").scrollIntoView();
  }
  practiceView.seeksTrap = false;

  // Ranks take longest, so they come last.
  for (const word of Object.keys(ranks)) {
    ranks[word] = await rankOf(game, word).catch(() => "–");
    drawTrends(overview, ranks);
  }
}

/** Whether another tab has added or deleted a game since this one drew the history. */
let isBehind = false;

/**
 * A tab that is out of sight leaves the reviewing to the one in use.
 * @param {App} app
 */
function catchUp(app) {
  if (!isBehind || document.hidden || byId("history").hidden) return;
  isBehind = false;
  app.show();
}

/** @param {StorageEvent} event */
function addsOrDeletesGame({ key, oldValue, newValue }) {
  if (!key?.startsWith(ENTRIES)) return false;
  return oldValue === null || newValue === null;
}

/** @param {App} app */
export function bindHistory(app) {
  byId("export").onclick = () => exportGames(app.state.game);
  bindChooser("import", "games-file", (file) => {
    importFile(app, file).catch((error) => sayInHistory(sentence(error)));
  });
  addEventListener("storage", (event) => {
    if (addsOrDeletesGame(event)) isBehind = true;
    catchUp(app);
  });
  document.addEventListener("visibilitychange", () => catchUp(app));
}
