// A review, as a picture.

/** @import { Game } from "../game/types.js" */
/** @import { Review } from "../records.js" */
import { element, row } from "../look.js";
import { copy } from "../parts/clipboard.js";
import { finePrint, noticeOf } from "../parts/elements.js";
import { ESTIMATE_NOTE, figure } from "../parts/figures.js";
import { turnItems } from "./turn.js";

/**
 * @param {string} name
 * @param {string} value
 * @param {string} note
 */
function score(name, value, note) {
  const strong = element("strong", {}, value);
  const small = element("span", { className: "hint" }, note);
  return element("div", {}, name, strong, small);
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
 * @param {Review} review
 * @param {Game} game
 * @param {boolean} familiar
 */
export function verdictOf(review, game, familiar) {
  const isExact = review.turns.every((turn) => turn.exact || turn.skill === null);
  const skill = score("Skill", figure(String(review.skill), isExact), review.about_skill);
  const luck = score("Luck", String(review.luck), review.about_luck);
  const standard = familiar ? "our play with well-known words" : "our play";
  const scale = `Skill 100 is ${standard}, and luck 50 is average.`;
  return [
    element("h2", { className: "headline" }, review.headline),
    element("p", { className: "result" }, review.result),
    ...review.notices.map(noticeOf),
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
