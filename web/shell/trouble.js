// The card over every view that says what went wrong.


/**
 * @param {string} text "" takes the card away.
 * @param {boolean} isList Whether a word list could not be had, which has remedies of its own.
 */
export function showTrouble(text, isList = false) {
  byId("trouble").hidden = !text;
  byId("trouble-text").textContent = text;
  byId("remedies").hidden = !isList;
  if (text) scrollTo(0, 0);
}
