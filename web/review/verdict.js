// A review, as a picture.


const GROUPS_NOTE =
  "A guess sorts the words left into groups, by the colours that each would give it. More and smaller groups are better. The one that you got is blue; tap any to see its words.";

/**
 * @param {string} name
 * @param {number | null} share From 0 to 1; null where it played no part.
 * @param {boolean} isExact
 */
function meter(name, share, isExact) {
  const value = Math.round(100 * (share ?? 0));
  const fill = element("span", {});
  fill.style.width = `${value}%`;
  const bar = element(
    "span",
    { className: `meter ${name.toLowerCase()}`, ariaHidden: "true" },
    fill,
  );
  const text = share === null ? "–" : figure(String(value), isExact);
  return [element("span", {}, name), bar, element("span", {}, text)];
}

/**
 * @param {Turn} turn
 * @param {Child[]} more
 */
export function turnItem(turn, ...more) {
  const skill = meter("Skill", turn.skill, turn.exact);
  const luck = meter("Luck", turn.forced ? null : turn.luck, true);
  return element(
    "li",
    {},
    row(turn.guess, turn.feedback),
    element("div", { className: "meters" }, ...skill, ...luck),
    element("p", {}, turn.comment),
    ...more,
  );
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string} note
 */
function score(name, value, note) {
  return element(
    "div",
    {},
    name,
    element("strong", {}, value),
    element("span", { className: "hint" }, note),
  );
}

/** @param {string} summary */
function copyButton(summary) {
  const button = element("button", { className: "primary" }, "Copy the summary");
  button.onclick = async () => {
    const isCopied = await copy(summary);
    button.textContent = isCopied ? "Copied" : "Select the text to copy it";
  };
  return button;
}

/**
 * Each turn, with the groups that it made and that our word would have.
 * @param {Review} review
 * @param {Game} game
 * @param {boolean} familiar
 */
function turnItems({ turns }, game, familiar) {
  return turns.map((turn, at) => {
    const before = turns.slice(0, at).map(({ guess, feedback }) => ({ guess, feedback }));
    const spot = { game, familiar, turns: before, isOver: true };
    return turnItem(
      turn,
      at === 0 && finePrint(GROUPS_NOTE),
      turn.why && groupsAt(spot, turn),
      turn.remaining && finePrint(turn.remaining),
    );
  });
}

/**
 * @param {Review} review
 * @param {Game} game
 * @param {boolean} familiar
 */
export function verdictOf(review, game, familiar) {
  const isExact = review.turns.every((turn) => turn.exact || turn.skill === null);
  const skill = score("Skill", figure(String(review.skill), isExact), review.about_skill);
  const luck = score("Luck", String(review.luck), review.about_luck);
  const scale = `Skill 100 is our play${familiar ? " with well-known words" : ""}, and luck 50 is average.`;
  return [
    element("h2", { className: "headline" }, review.headline),
    element("p", { className: "result" }, review.result),
    ...review.notices.map((notice) => finePrint(sentence(notice))),
    element("div", { className: "scores" }, skill, luck),
    finePrint(isExact ? scale : `${scale} ${ESTIMATE_NOTE}`),
    element("ol", { className: "turns" }, ...turnItems(review, game, familiar)),
    element("h2", {}, "How we would have played"),
    ...review.ours.map((word, at) => row(word, review.our_feedback[at])),
    element("h2", {}, "To share, with no spoilers"),
    element("pre", { className: "summary" }, review.summary),
    copyButton(review.summary),
  ];
}
