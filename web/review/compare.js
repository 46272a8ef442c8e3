// The dialog that puts any two words side by side.

/** @import { Spot } from "../game/types.js" */
import { ask, drop } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { wordsIn } from "../game/typed.js";
import { byId, pick } from "../look.js";
import { upper } from "../text.js";
import { groupsOf } from "./groups.js";

const dialog = pick("#comparing", HTMLDialogElement);
const fields = ["one", "other"].map((name) => pick(`#comparing [name=${name}]`, HTMLInputElement));

/** @param {Spot} spot */
async function show({ game, familiar, turns, isOver }) {
  const words = fields.flatMap(({ value }) => wordsIn(value));
  const verdict = byId("contrast");
  byId("compared").replaceChildren();
  drop("contrast");
  if (words.length !== 2) {
    verdict.textContent = "Give a word in each box.";
    return;
  }
  verdict.textContent = "Thinking…";
  try {
    const splits = await ask(game, "splits", { turns, words });
    byId("compared").replaceChildren(groupsOf(splits, isOver, ""));
    const wishes = { top: 1, familiar, exact: false, tried: words };
    verdict.textContent = await ask(game, "contrast", { turns, ask: wishes });
  } catch (error) {
    verdict.textContent = sentence(error);
  }
}

/**
 * Opens the dialog.
 * @param {Spot} spot
 * @param {string[]} words The first two are filled in.
 */
export function compare(spot, words) {
  for (const [at, field] of fields.entries()) field.value = upper(words[at] ?? "");
  byId("comparing-form").onsubmit = (event) => {
    event.preventDefault();
    show(spot);
  };
  dialog.showModal();
  show(spot);
}

export function bindCompare() {
  pick("#comparing .cancel", HTMLButtonElement).onclick = () => dialog.close();
  dialog.onclose = () => drop("contrast");
}
