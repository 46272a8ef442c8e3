// Many games at once, from a file or a paste, and the report of what became of them.


const MOST_BYTES = 2e6;
const TOO_LONG = `a file or a paste may have ${MOST_BYTES / 1e6} MB; split it`;
const MOST_NAMED = 10;

/** @param {(Node | string)[]} parts */
export const sayInHistory = (...parts) => byId("history-said").replaceChildren(...parts);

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
  const parts = [
    `Added ${counted(added.length - outdated.length, "game")}.`,
    outdated.length > 0 && `Added the words of ${counted(outdated.length, "shared result")}.`,
    repeats > 0 && `Left out ${counted(repeats, "repeat")}.`,
    skipped.length > 0 && `Skipped ${counted(skipped.length, "line")}:`,
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * Asks what to do with the games whose day was taken.
 * @param {App} app
 * @param {Intake["clashes"]} clashes
 */
function clashQuestion(app, clashes) {
  const { game } = app.state;
  const question = element("div", { id: "clashes" });
  const newer = clashes.map(({ entry }) => entry);
  const older = clashes.flatMap(({ rivals }) => rivals);
  const settle = (/** @type {boolean} */ replaces) => {
    exchange(game, newer, replaces ? older : []);
    sayInHistory(`Added ${counted(newer.length, "more game")}.`);
    app.show();
  };
  const named = clashes.slice(0, MOST_NAMED).map(({ entry, rivals }) => {
    return finePrint(`You gave ${described(entry)}, and the history has ${described(rivals[0])}.`);
  });
  const choices = [
    smallButton("Replace", () => settle(true)),
    smallButton("Keep both", () => settle(false)),
  ];
  question.append(
    element("p", {}, `Left out ${counted(newer.length, "game")} whose day already has another.`),
    ...named,
    element("p", { className: "buttons" }, ...choices),
  );
  return question;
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

  const undo = () => {
    exchange(game.game, outdated, added);
    sayInHistory();
    app.show();
  };
  const faults = log.skipped.slice(0, MOST_NAMED);
  sayInHistory(
    summaryOf(intake, log),
    ...faults.map(({ line, cause }) => finePrint(`Line ${line}: ${cause}.`)),
    ...log.notices.map((notice) => finePrint(sentence(notice))),
    added.length > 0 ? element("p", {}, smallButton("Undo", undo)) : "",
    clashes.length > 0 ? clashQuestion(app, clashes) : "",
  );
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
  await importLog(app, await logIn(app, text));
}
