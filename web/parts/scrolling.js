// Keeping what matters out from under the keyboard.

const MARGIN = 8;

/**
 * Scrolls just enough to show an element above the dock, or its top if it is too tall for that.
 * @param {string} selector It may be "", or match nothing.
 */
export function bringIntoSight(selector) {
  if (!selector) return;
  const box = document.querySelector(selector)?.getBoundingClientRect();
  const dock = document.querySelector("main:not([hidden]) .dock")?.getBoundingClientRect();
  if (!box || !dock) return;
  const isBeside = box.left >= dock.right;
  const floor = isBeside ? innerHeight : Math.min(dock.top, innerHeight);
  const hidden = Math.max(0, box.bottom + MARGIN - floor);
  scrollBy(0, Math.min(hidden, box.top - MARGIN));
}
