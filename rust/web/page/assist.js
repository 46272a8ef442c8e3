// A game in progress: what the player types and taps, and what is asked of the engine.

import { rating, showAdvice, wordButton, wordsLeft } from "./advice.js";
import { isWin, showBoards, wonAt } from "./boards.js";
import { ask, sentence } from "./client.js";
import { isEnglish, showKeyboard } from "./keyboard.js";
import { NAMES, NEXT_COLOUR, byId, counted, element, number } from "./look.js";

// `app` has the `state`, what the engine says `about` its game, and `change`, `undo` and `copy`.
export function assist(app) {
  const shown = { guesses: true, answers: false };
  // The row being typed; `keyed` counts its tiles that were coloured from the keyboard.
  let draft = { letters: [], rows: null, keyed: 0 };
  // Pasted turns that still lack their word or their colours.
  let waiting = [];
  let question, advice, fault, notice;

  const boards = () => Array.from({ length: app.state.boards }, (_, board) => board);
  const openAfter = (turns) => boards().filter((board) => wonAt(turns, board) < 0);
  const isWhole = () => draft.letters.length === app.about.length;
  const greys = () => boards().map(() => "b".repeat(app.about.length));
  const recolour = (rows, board, at, colour) => rows.with(board, [...rows[board]].with(at, colour ?? NEXT_COLOUR[rows[board][at]]).join(""));
  // Turns after a win are kept out of sight, as a tile may only be passing through green.
  const played = () => app.state.turns.filter((_, at, turns) => openAfter(turns.slice(0, at)).length);

  // The advice as it speaks of `word`, if it does.
  function rated(word) {
    const tried = advice?.suggestions.find((one) => one.word === word);
    if (question.isStale || !(tried || advice?.about === word)) return null;
    return tried ? { ...advice, tried, objection: null } : advice;
  }

  function begin({ word = "", rows = null } = {}) {
    draft = { letters: [...word], rows, keyed: 0 };
    if (isWhole()) draft.rows ??= greys();
  }

  function use(word) {
    begin({ word, rows: draft.rows });
    update();
    document.querySelector(".draft button").focus();
    document.querySelector(".draft button").scrollIntoView({ block: "nearest" });
  }

  function tap(turn, board, at) {
    const turns = played();
    if (turn < turns.length) return setRows(turn, recolour(turns[turn][1], board, at));
    draft.rows = recolour(draft.rows, board, at);
    update();
  }

  function setRows(turn, rows) {
    app.change({ turns: app.state.turns.with(turn, [app.state.turns[turn][0], rows]) });
  }

  function enter() {
    if (!isWhole()) return say(`Type all ${app.about.length} tiles of your guess first.`);
    const objection = rated(draft.letters.join(""))?.objection;
    if (objection) return say(`${objection}.`);
    const turns = [...played(), [draft.letters.join(""), draft.rows]];
    begin(waiting.shift());
    byId("play").focus({ preventScroll: true });
    app.change({ turns });
    document.querySelector(".draft .tile")?.scrollIntoView({ block: "nearest" });
  }

  // Takes a key, and says whether it meant anything.
  function press(key) {
    const [open, { length, letters }, letter] = [openAfter(played()), app.about, key.toLowerCase()];
    const colourNext = (colour) => {
      draft.rows = recolour(draft.rows, open[Math.floor(draft.keyed / length)], draft.keyed % length, colour);
    };
    if (!open.length) return false;
    if (key === "Enter") return enter(), true;
    if (key === "Backspace" && draft.keyed) {
      draft.keyed -= 1;
      colourNext("b");
    } else if (key === "Backspace") {
      draft.letters.pop();
      if (!draft.rows?.join("").match(/[gy]/)) draft.rows = null;
    } else if (isWhole() && Object.hasOwn(NAMES, letter) && draft.keyed < open.length * length) {
      colourNext(letter);
      draft.keyed += 1;
    } else if (!isWhole() && (letters.includes(letter) || (isEnglish(letters) ? /^[a-z]$/ : /^\p{L}$/u).test(letter))) {
      begin({ word: draft.letters.join("") + letter, rows: draft.rows });
    } else {
      return false;
    }
    update();
    return true;
  }

  async function paste(text) {
    const { guesses, feedback } = await ask(app.state, "read", text, app.state.boards > 1);
    const [turns, pasted] = [[], []];
    let open = boards();
    for (let at = 0; at < Math.max(guesses.length, feedback.length); at++) {
      if (feedback[at] && feedback[at].length !== open.length) {
        throw new Error(`row ${at + 1} needs colours for ${counted(open.length, "board")}; leave out a board once it is won`);
      }
      const rows = feedback[at] && greys().map((grey, board) => feedback[at][open.indexOf(board)] ?? grey);
      if (guesses[at] && rows) turns.push([guesses[at], rows]);
      else pasted.push({ word: guesses[at] ?? "", rows });
      open = open.filter((board) => !rows || !isWin(rows[board]));
    }
    if (!turns.length && !pasted.length) throw new Error("that has no guesses and no colours; paste the rows of squares too");
    waiting = pasted;
    begin(waiting.shift());
    // Words alone go on from the game so far.
    app.change(feedback.length ? { turns } : {});
  }

  function reset() {
    [draft, waiting, shown.answers] = [{ letters: [], rows: null, keyed: 0 }, [], false];
  }

  function newGame() {
    reset();
    app.change({ turns: [] });
  }

  function say(text) {
    notice = text;
    draw();
  }

  // Asks the engine, if the question has changed, and draws.
  function update() {
    const { game, list, mode, boards, familiar } = app.state;
    const asked = { turns: played(), familiar, tried: isWhole() ? draft.letters.join("") : null };
    const key = JSON.stringify([game, list, mode, boards, familiar, asked.turns]);
    notice = null;
    const isNew = question?.key !== key;
    if (isNew || (asked.tried && question.tried !== asked.tried && (question.isStale || !rated(asked.tried)))) {
      question = { key, tried: asked.tried, isStale: isNew || question.isStale };
      ask(app.state, "advise", JSON.stringify(asked))
        .then((found) => ([advice, fault] = [{ ...found, about: asked.tried }, null]))
        .catch((error) => ([advice, fault] = [null, sentence(error)]))
        .then(() => {
          question.isStale = false;
          draw();
        });
    }
    draw();
  }

  function prompt(turns, open, page) {
    const [word, button] = [draft.letters.join(""), (text, onclick, more) => element("button", { onclick, ...more }, text)];
    const review = (secret = "") => app.change({ view: "review", guesses: turns.map(([guess]) => guess).join(" "), secret });
    if (notice) return [notice];
    if (question.isStale) return ["Thinking…"];
    if (fault) return [fault];
    if (!open.length) {
      const action = app.state.boards > 1 ? button("New game", newGame, { className: "primary" }) : button("Review this game", () => review(), { id: "to-verdict", className: "primary" });
      return [`Solved in ${counted(turns.length, "guess", "guesses")}.`, action];
    }
    if (isWhole() && rated(word)?.objection) return [`${rated(word).objection}.`];
    if (isWhole()) return [`${rated(word) ? rating(rated(word), word) : ""} Colour the tiles, then Enter.`];
    if (advice.stuck.length) return ["No word fits. Check the colours."];
    if (draft.rows && !word) return ["Type the word that you played in this row."];
    if (turns.length >= (app.about.limit ?? Infinity) && app.state.boards === 1) {
      const { count, likely } = advice.boards[0];
      return ["No guess is left.", button("Review this game", () => review(count === 1 ? likely[0][0] : "?"), { id: "to-verdict", className: "primary" })];
    }
    const left = app.state.boards > 1 ? "" : turns.length ? `${wordsLeft(advice.boards[0])} left. ` : "";
    if (!shown.guesses) return [`${left}Type your guess.`];
    return [`${left}${turns.length ? "Best guess:" : "Type your guess, or start with"}`, wordButton(advice.suggestions[0], page, "best")];
  }

  function draw() {
    const [turns, focused] = [played(), document.activeElement?.id];
    const [open, { length, limit }, { boards: count }] = [openAfter(turns), app.about, app.state];
    const page = {
      shown, turns, open, use,
      hasLimit: limit !== null,
      show(name, isShown) {
        shown[name] = isShown;
        draw();
      },
      correct: (one) => setRows(one.turn, turns[one.turn][1].with(one.board, one.row)),
    };
    const captions = question.isStale || !turns.length ? [] : (advice?.boards.map(({ count, expected }) => `${number(expected || count)} left`) ?? []);
    showBoards({ count, length, turns, draft, waiting, captions }, tap);
    byId("advice").ariaBusy = question.isStale;
    byId("advice").inert = question.isStale;
    if (!question.isStale) showAdvice(advice, page);
    const [text, ...actions] = prompt(turns, open, page);
    if (byId("status").textContent !== text) byId("status").textContent = text;
    byId("actions").replaceChildren(...actions);
    const turn = open.length && `guess ${turns.length + 1}${turns.length < limit ? ` of ${limit}` : ""}`;
    byId("progress").textContent = [app.title(), turn].filter(Boolean).join(" · ");
    byId("keyboard").hidden = !open.length;
    byId("enter").classList.toggle("primary", isWhole());
    byId("undo").disabled = !(draft.letters.length || draft.rows || turns.length || app.canUndo());
    if (focused && document.activeElement?.id !== focused) (byId(focused) ?? byId("play")).focus({ preventScroll: true });
  }

  byId("new").onclick = newGame;
  byId("share").onclick = async () => say((await app.copy(location.href)) ? "The link to this game is copied." : "Copy the link from the address bar.");
  byId("undo").onclick = () => {
    if (draft.letters.length || draft.rows) {
      reset();
      update();
    } else {
      app.undo({ turns: played().slice(0, -1) });
    }
  };
  addEventListener("keydown", (event) => {
    if (byId("assist").hidden || event.target.closest("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
    // Enter works a button as usual; but on a tile it ends the turn.
    if (event.key === "Enter" && event.target.matches("button:not(.tile), summary")) return;
    if (!press(event.key)) return;
    event.preventDefault();
    if (!document.activeElement.matches(".tile")) byId("play").focus({ preventScroll: true });
  });
  addEventListener("paste", (event) => {
    if (byId("assist").hidden || event.target.closest("dialog")) return;
    paste(event.clipboardData.getData("text").slice(0, 20_000)).catch((error) => say(sentence(error)));
  });

  return {
    paste,
    update,
    // Gets ready for another game's words.
    restart() {
      reset();
      [question, advice] = [];
      byId("advice").replaceChildren();
      showKeyboard(app.about.letters, press);
    },
  };
}
