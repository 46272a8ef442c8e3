// The card over every view that says what went wrong.

import { byId } from "../look.js";

/** @param {string} text "" takes the card away. */
export function showTrouble(text) {
  byId("trouble").hidden = !text;
  byId("trouble-text").textContent = text;
  byId("remedies").hidden = true;
  if (text) scrollTo(0, 0);
}

/**
 * A word list could not be had, which has remedies of its own.
 * @param {string} text
 */
export function showListTrouble(text) {
  showTrouble(text);
  byId("remedies").hidden = false;
}
