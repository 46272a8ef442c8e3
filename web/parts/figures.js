// Figures, as the hints and the review both show them.

export const ESTIMATE_NOTE = "A figure with ~ is an estimate, not proven.";

/**
 * @param {string} text
 * @param {boolean} isExact
 */
export const figure = (text, isExact) => (isExact ? text : `~${text}`);

/**
 * Only what is sure or impossible shows as 100% or 0%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1) return ">99%";
  return `${Math.round(100 * chance)}%`;
}
