// The engine's advice, in words and a table.

import { byId, capital, counted, element, number, row, upper } from "./look.js";

// A suggestion this likely to be the answer would give it away, so only its first letter is shown.
const GIVES_AWAY = 0.2;

const percent = (chance) =>
  chance > 0 && chance < 0.01 ? "<1%" : chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`;
const hint = (text, more = "") => element("p", { className: `hint ${more}` }, text);

export function wordsLeft({ count, expected }) {
  return expected && expected < count ? counted(expected, "likely word") : counted(count, "word");
}

// `page` says what the player has asked to see, and takes their choices.
export function wordButton(one, page, id) {
  if (page.shown.answers || one.chance < GIVES_AWAY) {
    return element("button", { id, className: "word", onclick: () => page.use(one.word) }, upper(one.word));
  }
  const [first, ...rest] = one.word;
  const ariaLabel = `A word that begins with ${capital(first)}. Show the answers`;
  return element("button", { id, className: "word", ariaLabel, onclick: () => page.show("answers", true) }, capital(first) + "•".repeat(rest.length));
}

export function rating({ tried, suggestions, safe }, word) {
  if (!tried) return suggestions.length ? `${upper(word)} is not in this game's list.` : "";
  const more = tried.expected - suggestions[0].expected;
  const verdict = more < 0.005 ? "is as quick as the best" : `costs ${more.toFixed(2)} more guesses than the best`;
  return `${upper(word)} ${verdict}${tried.safe === false && safe ? ", and could lose" : ""}.`;
}

function section(name, title, page, ...content) {
  const onclick = (event) => {
    event.preventDefault();
    page.show(name, !page.shown[name]);
  };
  const summary = element("summary", { id: `show-${name}`, onclick }, ...title);
  return element("details", { id: `${name}-shown`, open: page.shown[name] }, summary, ...(page.shown[name] ? content : []));
}

function suggestions(advice, page) {
  const ours = [...advice.suggestions];
  if (advice.familiar && !ours.some((one) => one.word === advice.familiar.word)) ours.push(advice.familiar);
  const [byChance, several] = [ours[0].winChance !== null, advice.boards.length > 1];
  const titles = ["Play", "Guesses to finish", "Is the answer", byChance ? "Wins in time" : "Words left at worst", several && "Board"];
  const line = (one, at) => {
    const obscure = one.familiar === false && element("span", { className: "tag" }, "rare");
    const cells = [
      one.expected.toFixed(2),
      one.chance ? percent(one.chance) : "no",
      byChance ? percent(one.winChance) : number(one.largest),
      several && (one.boards.length > 3 ? "many" : one.boards.map((board) => board + 1).join(", ") || "–"),
    ];
    const head = element("th", { scope: "row" }, wordButton(one, page, `suggestion-${at}`), obscure);
    return element("tr", {}, head, ...cells.filter(Boolean).map((cell) => element("td", {}, cell)));
  };
  const table = element("table", {},
    element("thead", {}, element("tr", {}, ...titles.filter(Boolean).map((title) => element("th", { scope: "col" }, title)))),
    element("tbody", {}, ...ours.map(line)));
  const scope = advice.boards.some((board) => board.expected) ? ", if the answer is a likely word" : "";
  const safety = { true: `These always win in time${scope}.`, false: "No guess is sure to win in time." }[advice.safe];
  const notes = [
    page.hasLimit && (safety ?? "There are too many cases to say if a win is sure."),
    advice.proven && "The first is proven best.",
    !byChance && advice.boards.some((board) => board.expected && board.expected < board.count) && "Words left counts the unlikely ones too.",
    !page.shown.answers && ours.some((one) => one.chance >= GIVES_AWAY) && "Dots hide a word that may well be the answer; tap it to look.",
  ];
  return section("guesses", ["Best guesses"], page, table, hint(notes.filter(Boolean).join(" ")));
}

function answers(advice, page) {
  const several = advice.boards.length > 1;
  const board = (at) => {
    const { count, likely } = advice.boards[at];
    const chip = ([word, chance]) =>
      element("li", {}, element("button", { className: "word", onclick: () => page.use(word) }, upper(word), element("span", { className: "tag" }, percent(chance))));
    const shown = likely.slice(0, several ? 6 : undefined);
    const more = count > shown.length && element("li", { className: "hint" }, `and ${number(count - shown.length)} more`);
    return [several && hint(`Board ${at + 1}`), element("ul", { className: "words" }, ...shown.map(chip), more)];
  };
  const note = !page.shown.answers && element("span", { className: "hint" }, " (hidden until you ask)");
  return section("answers", ["Likely answers", note], page, ...page.open.flatMap(board));
}

function typos(advice, page) {
  const fix = (one) => {
    const where = advice.boards.length > 1 ? `board ${one.board + 1}, ` : "";
    const text = `Use this for ${where}guess ${one.turn + 1}: leaves ${wordsLeft(one.left)}`;
    return element("button", { className: "fix", onclick: () => page.correct(one) }, row(page.turns[one.turn][0], one.row), text);
  };
  const boards = advice.boards.length > 1 ? ` on board ${advice.stuck.map((board) => board + 1).join(" and ")}` : "";
  const cause = advice.widened ? "No usual answer fits, so every allowed word counts." : `No word fits these colours${boards}.`;
  const help = advice.corrections.length ? " Is one tile wrong?" : advice.widened ? "" : " Tap a tile to change it, or undo.";
  return element("div", { className: "card" }, element("p", {}, cause + help), ...advice.corrections.map(fix));
}

export function showAdvice(advice, page) {
  const parts = [];
  if (advice?.stuck.length || advice?.widened) parts.push(typos(advice, page));
  if (advice?.unlisted.length) parts.push(hint(`Not in this game's list, but taken as played: ${advice.unlisted.map(upper).join(", ")}.`));
  if (advice?.suggestions.length) parts.push(suggestions(advice, page), answers(advice, page));
  if (page.open.length) {
    parts.push(hint("Tap a tile to change its colour: × grey, ↔ yellow, ✓ green."));
    parts.push(hint("Keys: type a word, then G, Y or B for each tile, then Enter. On a tile, the arrows move and Space changes it.", "for-keys"));
  }
  byId("advice").replaceChildren(...parts);
}
