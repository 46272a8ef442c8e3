// The History view: what the player's games show together, each game, and their file.

/** @import { App } from "./app.js" */
/** @import { Entry } from "./archive.js" */
/** @import { Practice } from "./practice.js" */
/** @import { Reviewed } from "./reviewed.js" */
import { TITLES } from "./app.js";
import {
  ARCHIVE,
  discard,
  entriesOf,
  hasArchive,
  importGames,
  loggedOf,
  newerGames,
  store,
} from "./archive.js";
import { ask, dropAll } from "./client.js";
import { hint } from "./figures.js";
import { figuresTable, overviewOf } from "./history.js";
import { byId, counted, element, pick, upper } from "./look.js";
import { rankOf, reviewedGames } from "./reviewed.js";
import { sentence } from "./words.js";

const MOST_BYTES = 2e6;
const FAULTS_NAMED = 10;
const chooser = pick("#games-file", HTMLInputElement);

/** @param {(Node | string)[]} parts */
const say = (...parts) => byId("history-said").replaceChildren(...parts);

/**
 * @param {App} app
 * @param {Entry} entry
 */
function deleteButton(app, entry) {
  const { game } = app.state;
  const restore = () => {
    store(game, entry);
    say();
    app.show();
  };
  const onclick = () => {
    discard(game, entry.line);
    const undo = element("button", { className: "small", onclick: restore }, "Undo");
    say(`Deleted ${entry.line}. `, undo);
    app.show();
  };
  return element("button", { className: "link", ariaLabel: `Delete ${entry.line}`, onclick }, "×");
}

/**
 * @param {App} app
 * @param {Reviewed} reviewed
 */
function gameRow(app, { entry, date, review }) {
  const onclick = async () => {
    const { guesses, secret, hard } = await loggedOf(app.game, entry);
    const words = { guesses: guesses.join(" "), secret: secret ?? "", day: date ?? "" };
    app.lookBack({ ...words, mode: hard ? "hard" : "normal" });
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
 * @param {Practice} practice
 * @param {Reviewed[]} games
 */
async function trapList(practice, games) {
  const traps = await ask(practice.app.game, "traps", games);
  const items = traps.map(({ game, played, about }) => {
    const onclick = () => practice.retry(games[game].entry, played);
    const button = element("button", { className: "small", onclick }, "Try again");
    return element("li", {}, element("span", {}, about), button);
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
  if (!hasArchive(game)) return `${TITLES[game]} has no history. Choose other words under Game.`;
  return "Each game that you review is kept here, on this device, to show how your skill, luck and habits change.";
}

/**
 * @param {App} app
 * @param {Practice} practice
 */
export async function showStatistics(app, practice) {
  const { game } = app.state;
  const status = byId("history-status");
  dropAll();
  byId("history-title").textContent = `Your games of ${TITLES[game]}`;
  byId("history-file").hidden = !hasArchive(game);
  pick("#export", HTMLButtonElement).disabled = entriesOf(game).length === 0;

  const { games, faults } = await reviewedGames(app, (text) => status.replaceChildren(text));
  const notes = faults.map(({ entry, cause }) =>
    element("p", {}, `${entry.line} cannot be reviewed: ${cause}. `, deleteButton(app, entry)),
  );
  if (newerGames() > 0) {
    const kept = `A newer version of this site has stored ${counted(newerGames(), "game")}`;
    notes.push(hint(`${kept}. Close all its tabs and open it again to see them.`));
  }
  if (games.length === 0) {
    byId("overview").replaceChildren(element("p", {}, withoutGames(game)));
    byId("each-game").replaceChildren(...notes);
    return;
  }
  const showRanks = await showOverview(app, games);
  const rows = games.toReversed().map((one) => gameRow(app, one));
  byId("each-game").replaceChildren(
    ...(await trapList(practice, games)),
    element("h2", {}, "Each game"),
    ...notes,
    figuresTable(["day", "answer", "you", "we", "skill", "luck", ""], rows),
  );
  if (practice.seeksTrap) byId("each-game").scrollIntoView();
  practice.seeksTrap = false;
  await showRanks();
}

/** @param {string} game */
function exportGames(game) {
  const lines = entriesOf(game).map(({ line }) => `${line}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "text/plain" }));
  element("a", { href, download: `wordsieve-${game}.txt` }).click();
}

/**
 * @param {App} app
 * @param {File} file
 */
async function importFile(app, file) {
  if (file.size > MOST_BYTES) throw new Error(`a file may have ${MOST_BYTES / 1e6} MB; split it`);
  const text = await file.text();
  if (text.includes("\0")) throw new Error("that is not plain text; save it as text in UTF-8");
  const { added, repeated, skipped } = await importGames(app.game, text.normalize("NFC"));
  const parts = [
    `Added ${counted(added, "game")}.`,
    repeated > 0 ? ` Left out ${counted(repeated, "repeat")}.` : "",
    skipped.length > 0 ? ` Skipped ${counted(skipped.length, "line")}:` : "",
  ];
  const named = skipped.slice(0, FAULTS_NAMED);
  say(parts.join(""), ...named.map(({ line, cause }) => hint(`Line ${line}: ${cause}.`)));
  app.show();
}

/** @param {App} app */
export function bindStatistics(app) {
  byId("export").onclick = () => exportGames(app.state.game);
  byId("import").onclick = () => chooser.click();
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    if (file) importFile(app, file).catch((error) => say(sentence(error)));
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
    isBehind ||= Boolean(key?.startsWith(ARCHIVE)) && (oldValue === null || newValue === null);
    catchUp();
  });
  document.addEventListener("visibilitychange", catchUp);
}
