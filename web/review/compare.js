// Two words side by side: in a turn of a review, and in a dialog for any two.


const dialog = pick("#comparing", HTMLDialogElement);
const fields = ["one", "other"].map((name) => pick(`#comparing [name=${name}]`, HTMLInputElement));

/** @param {Spot} spot */
async function show({ game, familiar, turns, isOver }) {
  const words = fields.flatMap(({ value }) => wordsIn(value));
  const verdict = byId("contrast");
  byId("compared").replaceChildren();
  drop("contrast");
  verdict.textContent = words.length === 2 ? "Thinking…" : "Give a word in each box.";
  if (words.length !== 2) return;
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

/**
 * The groups of a turn's guess and of ours, which come when the engine has them.
 * @param {Spot} spot
 * @param {Turn} turn
 */
export function groupsAt(spot, { guess, best, feedback, why }) {
  const { game, turns } = spot;
  const words = [...new Set([guess, best])];
  const onclick = () => compare(spot, words);
  const button = element("button", { className: "link", onclick }, "Compare another word");
  const holder = element("div", { className: "why", role: "group", ariaLabel: why }, button);
  ask(game, "splits", { turns, words }, `splits ${turns.length}`).then(
    (splits) => holder.prepend(groupsOf(splits, true, feedback)),
    (error) => holder.prepend(sentence(error)),
  );
  return holder;
}

export function bindCompare() {
  pick("#comparing .cancel", HTMLButtonElement).onclick = () => dialog.close();
  dialog.onclose = () => drop("contrast");
}
