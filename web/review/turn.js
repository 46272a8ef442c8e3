// One turn of a review: a line that opens to its skill and luck, and the groups behind them.

/** @import { Game, Spot } from "../game/types.js" */
/** @import { Review, Turn } from "../records.js" */
import { ask } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { element, row, stretched } from "../look.js";
import { finePrint, linkButton, opening } from "../parts/elements.js";
import { ESTIMATE_NOTE, figure } from "../parts/figures.js";
import { upper } from "../text.js";
import { compare } from "./compare.js";
import { groupsOf } from "./groups.js";

const GROUPS_NOTE =
  "A guess sorts the words left into groups, by the colours that each would give it. More and smaller groups are better. Your group is blue. Tap any group to see its words.";

/**
 * @param {string} name
 * @param {number} share From 0 to 1.
 */
export function meterOf(name, share) {
  const className = `meter ${name.toLowerCase()}`;
  return element("span", { className, ariaHidden: "true" }, stretched(element("span", {}), share));
}

/**
 * @param {string} name
 * @param {number | null} share Null where it played no part.
 * @param {boolean} isExact
 */
function labelledMeter(name, share, isExact) {
  const text = share === null ? "–" : figure(String(Math.round(100 * share)), isExact);
  return [element("span", {}, name), meterOf(name, share ?? 0), element("span", {}, text)];
}

/**
 * A turn's row, its skill and luck, and the coach's comment.
 * @param {Turn} turn
 */
export function judgedRow(turn) {
  const skill = labelledMeter("Skill", turn.skill, turn.exact);
  const luck = labelledMeter("Luck", turn.forced ? null : turn.luck, true);
  const meters = element("div", { className: "meters" }, ...skill, ...luck);
  const comment = element("p", {}, turn.comment);
  return element("div", { className: "judged" }, row(turn.guess, turn.feedback), meters, comment);
}

/**
 * The groups of a turn's guess and of ours, which come when the engine has them.
 * @param {Spot} spot
 * @param {Turn} turn
 */
function groupsAt(spot, { guess, best, feedback, why }) {
  const { game, turns } = spot;
  const words = [...new Set([guess, best])];
  const button = linkButton("Compare another word", () => compare(spot, words));
  const holder = element("div", { className: "why", role: "group", ariaLabel: why }, button);
  ask(game, "splits", { turns, words }, `splits ${turns.length}`).then(
    (splits) => holder.prepend(groupsOf(splits, true, feedback)),
    (error) => holder.prepend(sentence(error)),
  );
  return holder;
}

/**
 * @param {Spot} spot
 * @param {Turn} turn
 */
function detailsOf(spot, turn) {
  /** @type {HTMLElement[]} */
  const parts = [judgedRow(turn)];
  if (!turn.exact && turn.skill !== null) parts.push(finePrint(ESTIMATE_NOTE));
  if (turn.remaining) parts.push(finePrint(turn.remaining));
  if (turn.why) parts.push(groupsAt(spot, turn), finePrint(GROUPS_NOTE));
  return parts;
}

/**
 * @param {Review} review
 * @param {Game} game
 * @param {boolean} familiar
 */
export function turnItems({ turns }, game, familiar) {
  return turns.map((turn, at) => {
    const before = turns.slice(0, at).map(({ guess, feedback }) => ({ guess, feedback }));
    const spot = { game, familiar, turns: before, isOver: true };
    const word = element("b", {}, upper(turn.guess));
    const summary = element("summary", {}, word, " ", element("span", {}, turn.brief));
    return element(
      "li",
      {},
      opening(summary, () => detailsOf(spot, turn)),
    );
  });
}
