// A review: first what a player wants to know, and then a line for each turn.

/** @import { Game } from "../game/types.js" */
/** @import { Review } from "../records.js" */
import { element, row } from "../look.js";
import { copy } from "../parts/clipboard.js";
import { finePrint, noticeOf } from "../parts/elements.js";
import { counted } from "../text.js";
import { meterOf, turnItems } from "./turn.js";

/**
 * @param {string} caption
 * @param {HTMLElement[]} rows
 */
const board = (caption, rows) => element("figure", {}, element("figcaption", {}, caption), ...rows);

/** @param {Review} review */
function bothBoards({ turns, ours, our_feedback: feedback }) {
  const yours = turns.map((turn) => row(turn.guess, turn.feedback));
  const best = ours.map((word, at) => row(word, feedback[at]));
  const ourCaption = `wordsieve: ${counted(ours.length, "guess", "guesses")}`;
  return element("div", { className: "both" }, board("You", yours), board(ourCaption, best));
}

/**
 * A score out of 100, which opens to its reason.
 * @param {string} name
 * @param {number} value
 * @param {string} word
 * @param {string} reason
 */
function score(name, value, word, reason) {
  const figure = element("strong", {}, String(value));
  const label = element("span", { className: "hint" }, word);
  const summary = element(
    "summary",
    {},
    `${name} `,
    figure,
    " ",
    label,
    meterOf(name, value / 100),
  );
  return element("details", {}, summary, finePrint(reason));
}

/**
 * @param {Review} review
 * @param {boolean} familiar
 */
function scores(review, familiar) {
  const standard = familiar ? "our play with well-known words" : "our play";
  const aboutSkill = `${review.about_skill}. A score of 100 is ${standard}.`;
  const aboutLuck = `${review.about_luck}. A score of 50 is average.`;
  const skill = score("Skill", review.skill, review.skill_word, aboutSkill);
  const luck = score("Luck", review.luck, review.luck_word, aboutLuck);
  return element("div", { className: "scores" }, skill, luck);
}

/**
 * It copies a summary that has no letters, and shows what that is.
 * @param {string} summary
 */
function sharing(summary) {
  const shared = element("div", { id: "shared", role: "status" });
  const onclick = async () => {
    const said = (await copy(summary)) ? "Copied, with no spoilers:" : "Select this to copy it:";
    shared.replaceChildren(finePrint(said), element("pre", { className: "summary" }, summary));
  };
  const button = element("button", { className: "primary", onclick }, "Share");
  return [element("p", { className: "buttons share" }, button), shared];
}

/**
 * @param {Review} review
 * @param {Game} game
 * @param {boolean} familiar
 */
export function verdictOf(review, game, familiar) {
  const glance = element(
    "section",
    { className: "glance" },
    element("h2", { className: "headline" }, review.headline),
    review.won ? null : element("p", { className: "result" }, review.result),
    element("p", { className: "typical" }, review.about_typical),
    ...review.notices.map(noticeOf),
    bothBoards(review),
    scores(review, familiar),
    element("p", { className: "turning-point" }, review.turning_point),
    ...sharing(review.summary),
  );
  const turns = element("ol", { className: "lines" }, ...turnItems(review, game, familiar));
  return [glance, element("section", { className: "by-turn", ariaLabel: "Each turn" }, turns)];
}
