// Keeping the history from being cleared: by asking the browser, and by a file.

import { element } from "../look.js";
import { smallButton } from "../parts/elements.js";
import { entriesOf } from "../storage/entries.js";

const MAY_BE_CLEARED =
  "This browser may clear your history, as Safari does after a week without a visit. ";

/** @type {Promise<boolean> | undefined} It is asked once, since Firefox puts it to the player. */
let persistence;

/** @param {string} game */
export function exportGames(game) {
  const lines = entriesOf(game).map(({ line }) => `${line}\n`);
  const file = new Blob(lines, { type: "text/plain" });
  const href = URL.createObjectURL(file);
  element("a", { href, download: `wordsieve-${game}.txt` }).click();
}

async function askToPersist() {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/**
 * Asks the browser never to clear the site's storage. The paragraph is empty unless it refuses.
 * @param {string} game
 */
export function exportOffer(game, reason = MAY_BE_CLEARED) {
  const offer = element("p", { className: "hint export-offer" });
  const button = smallButton("Export a copy", () => exportGames(game));
  persistence ??= askToPersist();
  persistence.then((isGranted) => {
    if (!isGranted) offer.append(reason, button);
  });
  return offer;
}
