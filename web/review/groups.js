// The groups that a guess makes of the words left, as a picture that opens to the words.


/** The largest groups, which are shown without being asked for. */
const SHOWN = 3;

/**
 * Its content is made when it is first opened, as there may be thousands of words.
 * @param {HTMLElement} summary
 * @param {() => HTMLElement[]} content
 */
function opening(summary, content) {
  const details = element("details", {}, summary);
  details.addEventListener("toggle", () => details.append(...content()), { once: true });
  return details;
}

/** @param {string} feedback */
function swatch(feedback) {
  const ariaLabel = [...feedback].map((colour) => NAMES[colour]).join(", ");
  const squares = [...feedback].map((className) => element("span", { className }));
  return element("span", { className: "swatch", role: "img", ariaLabel }, ...squares);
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
  const bar = element("span", { className: feedback === drawn ? "drawn" : "" });
  bar.style.width = `${(100 * count) / most}%`;
  const summary = element(
    "summary",
    {},
    hasColours && swatch(feedback),
    element("span", { className: "bar" }, bar),
    number(count),
  );
  return opening(summary, () => [element("p", {}, words.map(upper).join(" "))]);
}

/**
 * All the groups side by side, each as wide as its share of the words.
 * @param {Group[]} groups
 * @param {string} drawn
 */
function strip(groups, drawn) {
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const parts = groups.map(({ feedback, count }) => {
    const part = element("span", { className: feedback === drawn ? "drawn" : "" });
    part.style.width = `${(100 * count) / total}%`;
    return part;
  });
  return element("div", { className: "strip", ariaHidden: "true" }, ...parts);
}

/**
 * @param {Split} split
 * @param {Look} look
 */
function column({ word, groups, about }, look) {
  const shown = groups.filter(({ feedback }, at) => at < SHOWN || feedback === look.drawn);
  const rest = groups.filter((group) => !shown.includes(group));
  const more = element("summary", { className: "more" }, `and ${number(rest.length)} more`);
  const title = element("b", {}, upper(word));
  return element(
    "figure",
    { ariaLabel: about },
    element("figcaption", {}, title, ` ${counted(groups.length, "group")}`),
    strip(groups, look.drawn),
    ...shown.map((group) => line(group, look)),
    rest.length > 0 && opening(more, () => rest.map((group) => line(group, look))),
  );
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
