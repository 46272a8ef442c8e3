// Which game the page opens with: that of its link, or else the last one.

/** @import { State } from "../game/types.js" */
/** @import { App } from "./app.js" */
/** @import { Views } from "./views.js" */
import { messageOf } from "../engine/messages.js";
import { decode, VEIL } from "../game/fragment.js";
import { afresh, hasBegun, hasRows, isSamePlay, lacksList, reviewsTurns } from "../game/state.js";
import { today } from "../game/today.js";
import { byId } from "../look.js";
import { isInHistory } from "../storage/entries.js";
import { lastGame, ownList, wouldDisplace } from "../storage/slots.js";
import { FROM_LINK, FROM_TAB } from "./aside.js";
import { showTrouble } from "./trouble.js";

/**
 * @typedef {object} Opened
 * @property {State} state
 * @property {string} aside
 * @property {boolean} isVisiting
 * @property {boolean} isSpoiler Whether it would spoil a game that the player has not seen.
 */

function stateInAddress() {
  const state = decode(location.hash.slice(1));
  if (!lacksList(state)) return state;
  const list = ownList();
  if (list) return { ...state, list };
  throw new Error(
    "its list was too long to go in it. Paste the list under Game, and open it again",
  );
}

/** Why the game in the address bar would not be saved. */
function causeOfAside() {
  if (!history.state) return FROM_LINK;
  // After a reload, the browser's history has what `record` left there.
  return history.state.aside || FROM_TAB;
}

/** @returns {Opened} */
function readAddress() {
  const state = stateInAddress();
  const isNew = history.state === null && !isSamePlay(state, lastGame());
  const isReview = state.view === "review" && state.guesses !== "";
  const isVeiled = location.hash.startsWith(`#${VEIL}`);
  return {
    state,
    aside: wouldDisplace(state) ? causeOfAside() : "",
    isVisiting: history.state?.isVisiting ?? (isNew && hasBegun(state)),
    isSpoiler: isNew && (isReview || isVeiled),
  };
}

/**
 * @param {App} app
 * @param {Opened} opened
 */
function visit(app, { state, aside, isVisiting }) {
  app.isVisiting = isVisiting;
  return app.switchTo(state, aside);
}

/**
 * @param {Views} views
 * @param {Opened} opened
 */
function warnOfSpoiler(views, opened) {
  const day = opened.state.day || opened.state.date;
  views.hideAll();
  byId("loading").hidden = true;
  byId("spoiler").hidden = false;
  byId("spoiler-day").textContent = day ? ` of ${day}` : "";
  byId("spoil").onclick = () => visit(views.app, opened);
  byId("no-spoiler").onclick = () => openLast(views.app);
}

/**
 * A game of an earlier day that is safe in the history makes way for today's.
 * @param {App} app
 */
function openLast(app) {
  const last = lastGame();
  const isOfEarlierDay = last.day !== "" && last.day < today();
  const hasOtherGame = hasRows(last) && !reviewsTurns(last);
  const isDone = isOfEarlierDay && !hasOtherGame && isInHistory(last);
  return app.switchToOwn(isDone ? { ...afresh(last), view: "assist" } : last);
}

/**
 * Shows the game in the address bar. If there is none, or it is damaged, shows the last game.
 * @param {Views} views
 */
export async function followLink(views) {
  const { app } = views;
  views.forgetGame();
  app.trail = history.state?.trail ?? Date.now();
  if (!location.hash) return openLast(app);
  try {
    const opened = readAddress();
    if (opened.isSpoiler) warnOfSpoiler(views, opened);
    else await visit(app, opened);
  } catch (error) {
    await openLast(app);
    showTrouble(`That link cannot be opened: ${messageOf(error)}.`);
  }
}
