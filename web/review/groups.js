// The groups that a guess makes of the words left, as a picture that opens to the words.

/** @import { Group, Split } from "../records.js" */
import { element, NAMES, stretched } from "../look.js";
import { opening } from "../parts/elements.js";
import { counted, number, sum, upper } from "../text.js";

/** The largest groups, which are shown without being asked for. */
const SHOWN = 3;

/** @param {string} feedback */
function swatch(feedback) {
  const ariaLabel = [...feedback].map((colour) => NAMES[colour]).join(", ");
  const squares = [...feedback].map((className) => element("span", { className }));
  return element("span", { className: "swatch", role: "img", ariaLabel }, ...squares);
}

/**
 * @param {number} share
 * @param {boolean} isDrawn Whether it stands for the group that the game gave.
 */
function segment(share, isDrawn) {
  const span = element("span", { className: isDrawn ? "drawn" : "" });
  return stretched(span, share);
}

/**
 * @typedef {object} Look
 * @property {number} most The size of the largest group of all the words on show.
 * @property {string} drawn The colours that the game gave, if it is known to have.
 * @property {boolean} hasColours Those of a game that goes on would tell of its answer.
 */

/**
 * @param {Group} group
 * @param {Look} look
 */
function line({ feedback, count, words }, { most, drawn, hasColours }) {
  const summary = element("summary", {});
  if (hasColours) summary.append(swatch(feedback));
  const fill = segment(count / most, feedback === drawn);
  summary.append(element("span", { className: "bar" }, fill), number(count));
  return opening(summary, () => [element("p", {}, words.map(upper).join(" "))]);
}

/**
 * All the groups side by side, each as wide as its share of the words.
 * @param {Group[]} groups
 * @param {string} drawn
 */
function strip(groups, drawn) {
  const total = sum(groups.map(({ count }) => count));
  const parts = groups.map(({ feedback, count }) => segment(count / total, feedback === drawn));
  return element("div", { className: "strip", ariaHidden: "true" }, ...parts);
}

/**
 * @param {Split} split
 * @param {Look} look
 */
function column({ word, groups, about }, look) {
  const shown = groups.filter(({ feedback }, at) => at < SHOWN || feedback === look.drawn);
  const rest = groups.filter((group) => !shown.includes(group));
  const title = element("b", {}, upper(word));
  const caption = element("figcaption", {}, title, ` ${counted(groups.length, "group")}`);
  const lines = shown.map((group) => line(group, look));
  const whole = element(
    "figure",
    { ariaLabel: about },
    caption,
    strip(groups, look.drawn),
    ...lines,
  );
  if (rest.length > 0) {
    const more = element("summary", { className: "more" }, `and ${number(rest.length)} more`);
    whole.append(opening(more, () => rest.map((group) => line(group, look))));
  }
  return whole;
}

/**
 * @param {Split[]} splits
 * @param {boolean} hasColours
 * @param {string} drawn The colours that the first word got, or "".
 */
export function groupsOf(splits, hasColours, drawn) {
  const most = Math.max(...splits.map(({ groups }) => groups[0]?.count ?? 1));
  const columns = splits.map((split, at) =>
    column(split, { most, hasColours, drawn: at === 0 ? drawn : "" }),
  );
  return element("div", { className: "groups" }, ...columns);
}
