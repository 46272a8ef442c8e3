// A review, as a picture.

/** @import { Review, Turn } from "./records.js" */
import { copy } from "./clipboard.js";
import { ESTIMATE_NOTE, figure, hint } from "./figures.js";
import { element, row } from "./look.js";
import { sentence } from "./words.js";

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

/** @param {Turn} turn */
function turnItem(turn) {
  const skill = meter("Skill", turn.skill, turn.exact);
  const luck = meter("Luck", turn.forced ? null : turn.luck, true);
  return element(
    "li",
    {},
    row(turn.guess, turn.feedback),
    element("div", { className: "meters" }, ...skill, ...luck),
    element("p", {}, turn.comment),
    turn.why && hint(turn.why),
    turn.remaining && hint(turn.remaining),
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
  const button = element(
    "button",
    { id: "copy-summary", className: "primary" },
    "Copy the summary",
  );
  button.onclick = async () => {
    const isCopied = await copy(summary);
    button.textContent = isCopied ? "Copied" : "Select the text to copy it";
  };
  return button;
}

/** @param {Review} review */
export function verdictOf(review) {
  const isExact = review.turns.every((turn) => turn.exact || turn.skill === null);
  const skill = score("Skill", figure(String(review.skill), isExact), review.about_skill);
  const luck = score("Luck", String(review.luck), review.about_luck);
  const scale = "Skill 100 is our play, and luck 50 is average.";
  return [
    ...review.notices.map((notice) => hint(sentence(notice))),
    element("div", { className: "scores" }, skill, luck),
    hint(isExact ? scale : `${scale} ${ESTIMATE_NOTE}`),
    element("ol", { className: "turns" }, ...review.turns.map(turnItem)),
    element("h2", {}, "How we would have played"),
    ...review.ours.map((word, at) => row(word, review.our_feedback[at])),
    element("h2", {}, "To share, with no spoilers"),
    element("pre", { id: "summary" }, review.summary),
    copyButton(review.summary),
  ];
}
