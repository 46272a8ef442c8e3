// The card that says that the colours may be wrong, and offers to correct a tile.

/** @import { Advice, Correction } from "../records.js" */
/** @import { HintsView } from "./view.js" */
import { element, row } from "../look.js";

/**
 * @param {Correction} one
 * @param {HintsView} view
 */
function correctionButton(one, view) {
  const board = view.app.state.boards > 1 ? `board ${one.board + 1}, ` : "";
  const text = `Use this for ${board}guess ${one.turn + 1}: leaves ${one.brief}`;
  const onclick = () => view.correct(one.turn, one.board, one.row);
  return element("button", { className: "fix", onclick }, row(one.guess, one.row), text);
}

/**
 * @param {Advice} advice
 * @param {HintsView} view
 */
export function repairCard({ corrections, trouble, widened }, view) {
  const lead = element("p", {}, trouble);
  if (corrections.length > 0) lead.append(" Is one tile wrong?");
  else if (!widened) lead.append(" Tap a tile to change it, or undo.");
  const buttons = corrections.map((one) => correctionButton(one, view));
  return element("div", { id: "repair", className: "card" }, lead, ...buttons);
}
