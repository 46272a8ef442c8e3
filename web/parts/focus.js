// Where keys go.

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export const isIn = (target, selector) =>
  target instanceof Element && target.closest(selector) !== null;

/**
 * Moves the focus, and leaves the page where it is scrolled to.
 * @param {HTMLElement} target
 */
export const focusQuietly = (target) => target.focus({ preventScroll: true });

/**
 * Drawing replaces elements, so this gives the focus to the new one with the same id.
 * @param {string} id
 * @param {HTMLElement} otherwise
 */
export function restoreFocus(id, otherwise) {
  if (document.activeElement?.id === id) return;
  const same = document.getElementById(id);
  focusQuietly(same && !same.matches(":disabled") ? same : otherwise);
}
