// Many games at once, from a file or a paste, and the report of what became of them.

/** @import { Log } from "../records.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Entry } from "../storage/entries.js" */
/** @import { Intake } from "./intake.js" */
import { askToTheEnd, drop } from "../engine/client.js";
import { element } from "../look.js";
import { finePrint, noticeOf, smallButton } from "../parts/elements.js";
import { exchange } from "../storage/entries.js";
import { described } from "../storage/lines.js";
import { counted } from "../text.js";
import { intakeOf } from "./intake.js";
import { sayInHistory, undoButton } from "./said.js";

const MOST_BYTES = 2e6;
const TOO_LONG = `a file or a paste may have ${MOST_BYTES / 1e6} MB; split it`;
const MOST_NAMED = 10;

/**
 * The games in some text.
 * @param {App} app
 * @param {string} text
 */
export function logIn({ game }, text) {
  if (new Blob([text]).size > MOST_BYTES) throw new Error(TOO_LONG);
  // The rank of an opener can take seconds, and the games must not wait for it.
  drop("openerCost");
  return askToTheEnd({ ...game, mode: "normal" }, "log", text.normalize("NFC"));
}

/**
 * @param {Intake} intake
 * @param {Log} log
 */
function summaryOf({ added, outdated, repeats }, { skipped }) {
  const parts = [`Added ${counted(added.length - outdated.length, "game")}.`];
  if (outdated.length > 0) {
    parts.push(`Added the words of ${counted(outdated.length, "shared result")}.`);
  }
  if (repeats > 0) parts.push(`Left out ${counted(repeats, "repeat")}.`);
  if (skipped.length > 0) parts.push(`Skipped ${counted(skipped.length, "line")}:`);
  return parts.join(" ");
}

/**
 * Adds the games whose day was taken.
 * @param {App} app
 * @param {string} game
 * @param {Entry[]} newer
 * @param {Entry[]} replaced
 */
function settleClashes(app, game, newer, replaced) {
  exchange(game, newer, replaced);
  sayInHistory(`Added ${counted(newer.length, "more game")}.`);
  app.show();
}

/** @param {Intake["clashes"][number]} clash */
function clashLine({ entry, rivals }) {
  return finePrint(`You gave ${described(entry)}, and the history has ${described(rivals[0])}.`);
}

/**
 * Asks what to do with the games whose day was taken.
 * @param {App} app
 * @param {Intake["clashes"]} clashes
 */
function clashQuestion(app, clashes) {
  const { game } = app.state;
  const newer = clashes.map(({ entry }) => entry);
  const older = clashes.flatMap(({ rivals }) => rivals);
  const lead = `Left out ${counted(newer.length, "game")} whose day already has another.`;
  const named = clashes.slice(0, MOST_NAMED).map(clashLine);
  const replace = smallButton("Replace", () => settleClashes(app, game, newer, older));
  const keepBoth = smallButton("Keep both", () => settleClashes(app, game, newer, []));
  const choices = element("p", { className: "buttons" }, replace, keepBoth);
  return element("div", { id: "clashes" }, element("p", {}, lead), ...named, choices);
}

/**
 * Adds the games that are not there yet, and shows the history.
 * @param {App} app
 * @param {Log} log
 */
export async function importLog(app, log) {
  const { game } = app;
  const intake = await intakeOf(game, log.games);
  const { added, outdated, clashes } = intake;
  exchange(game.game, added, outdated);

  const faults = log.skipped.slice(0, MOST_NAMED);
  const report = [
    ...faults.map(({ line, cause }) => finePrint(`Line ${line}: ${cause}.`)),
    ...log.notices.map(noticeOf),
  ];
  if (added.length > 0) {
    const undo = undoButton(app, () => exchange(game.game, outdated, added));
    report.push(element("p", {}, undo));
  }
  if (clashes.length > 0) report.push(clashQuestion(app, clashes));
  sayInHistory(summaryOf(intake, log), ...report);
  await app.change({ view: "history" });
}

/**
 * @param {App} app
 * @param {File} file
 */
export async function importFile(app, file) {
  if (file.size > MOST_BYTES) throw new Error(TOO_LONG);
  const text = await file.text();
  if (text.includes("\0")) throw new Error("that is not plain text; save it as text in UTF-8");
  const log = await logIn(app, text);
  await importLog(app, log);
}
