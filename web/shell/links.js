// Writing links: the one in the address bar, and those that are copied.

/** @import { State } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { encode, veiled } from "../game/fragment.js";
import { NO_REVIEW } from "../game/state.js";
import { byId } from "../look.js";
import { copy } from "../parts/clipboard.js";
import { save } from "../storage/slots.js";

// Longer links are cut by chat programs, and far longer ones are refused by browsers.
const LONGEST_LINK = 8000;

/** @param {State} state */
const holdsList = (state) => !state.list || encode(state).length <= LONGEST_LINK;

/** @param {State} state */
const linkText = (state) => encode(holdsList(state) ? state : { ...state, list: "" });

/**
 * Saves the state, unless it is set aside, and puts it in the address bar. Another view gets an
 * entry of its own in the browser's history, so that Back returns to the last.
 * @param {App} app
 */
export function record({ state, aside, isVisiting, trail }) {
  if (!aside) save(state);
  byId("aside").hidden = !aside;
  byId("aside-text").textContent = aside;
  const entry = { aside, isVisiting, trail, view: state.view };
  const address = `${location.pathname}#${linkText(state)}`;
  const isAnotherView = history.state?.trail === trail && history.state.view !== state.view;
  try {
    if (isAnotherView) history.pushState(entry, "", address);
    else history.replaceState(entry, "", address);
  } catch {
    // Safari allows only so many changes in a while. The next one will catch up.
  }
}

/**
 * Copies a link to the view on show, and says what came of it.
 * @param {App} app
 */
export async function copyLink({ state, open }) {
  const isReview = state.view === "review";
  const isSpoiler = isReview || open.length < state.boards;
  const leftOut = isReview ? { turns: [], waiting: [], date: "" } : NO_REVIEW;
  const text = linkText({ ...state, ...leftOut });
  const fragment = isSpoiler ? veiled(text) : text;
  const address = new URL(`#${fragment}`, location.href);
  const isCopied = await copy(address.href);
  if (!isCopied) return "Copy the link from the address bar.";
  if (!holdsList(state)) {
    return "The link is copied, but your list is too long to go in it: send the list as well.";
  }
  return isSpoiler ? "The link is copied. It warns of the spoiler." : "The link is copied.";
}
