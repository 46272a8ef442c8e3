// One turn of a review: its row, its skill and luck, and the groups behind them.

/** @import { Game, Spot } from "../game/types.js" */
/** @import { Review, Turn } from "../records.js" */
import { ask } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { element, row, stretched } from "../look.js";
import { finePrint, linkButton } from "../parts/elements.js";
import { figure } from "../parts/figures.js";
import { compare } from "./compare.js";
import { groupsOf } from "./groups.js";

const GROUPS_NOTE =
  "A guess sorts the words left into groups, by the colours that each would give it. More and smaller groups are better. The one that you got is blue; tap any to see its words.";

/**
 * @param {string} name
 * @param {number | null} share From 0 to 1; null where it played no part.
 * @param {boolean} isExact
 */
function meter(name, share, isExact) {
  const value = Math.round(100 * (share ?? 0));
  const fill = stretched(element("span", {}), value / 100);
  const className = `meter ${name.toLowerCase()}`;
  const bar = element("span", { className, ariaHidden: "true" }, fill);
  const text = share === null ? "–" : figure(String(value), isExact);
  return [element("span", {}, name), bar, element("span", {}, text)];
}

/** @param {Turn} turn */
export function turnItem(turn) {
  const skill = meter("Skill", turn.skill, turn.exact);
  const luck = meter("Luck", turn.forced ? null : turn.luck, true);
  const meters = element("div", { className: "meters" }, ...skill, ...luck);
  const comment = element("p", {}, turn.comment);
  return element("li", {}, row(turn.guess, turn.feedback), meters, comment);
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
 * Each turn, with the groups that it made and that our word would have.
 * @param {Review} review
 * @param {Game} game
 * @param {boolean} familiar
 */
export function turnItems({ turns }, game, familiar) {
  return turns.map((turn, at) => {
    const before = turns.slice(0, at).map(({ guess, feedback }) => ({ guess, feedback }));
    const spot = { game, familiar, turns: before, isOver: true };
    const item = turnItem(turn);
    if (at === 0) item.append(finePrint(GROUPS_NOTE));
    if (turn.why) item.append(groupsAt(spot, turn));
    if (turn.remaining) item.append(finePrint(turn.remaining));
    return item;
  });
}
