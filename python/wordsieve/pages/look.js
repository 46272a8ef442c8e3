// Elements and tiles, as both the offline pages and the site show them.

import { capital } from "./text.js";

/** @typedef {Node | string | null} Child What is null or empty is left out. */

/** @type {Record<string, string>} */
export const NAMES = { b: "grey", y: "yellow", g: "green" };
/** @type {Record<string, string>} */
export const MARKS = { b: "×", y: "↔", g: "✓" };
/** @type {Record<string, string>} */
export const NEXT_COLOUR = { b: "y", y: "g", g: "b" };

/** @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;

/**
 * An element that the page is known to have.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function pick(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} at ${selector}`);
}

/** @param {string} id */
export const byId = (id) => pick(`#${id}`, HTMLElement);

/**
 * Text only ever enters a page as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/**
 * Makes a bar as wide as its share of the room.
 * @param {HTMLElement} bar
 * @param {number} share From 0 to 1.
 */
export function stretched(bar, share) {
  bar.style.width = `${100 * share}%`;
  return bar;
}

/** @param {string[]} titles */
export function headRow(titles) {
  const cells = titles.map((title) => element("th", { scope: "col" }, title));
  return element("tr", {}, ...cells);
}

/**
 * @param {HTMLElement} tile
 * @param {string} letter
 * @param {string} colour
 */
export function paint(tile, letter, colour) {
  tile.className = `tile ${colour}`;
  tile.dataset.mark = MARKS[colour];
  tile.setAttribute("aria-label", `${capital(letter)}, ${NAMES[colour]}`);
  return tile;
}

/**
 * @param {string} guess
 * @param {string} feedback
 */
export function row(guess, feedback) {
  const tiles = [...guess].map((letter, at) => {
    const tile = element("span", { role: "img" }, capital(letter));
    return paint(tile, letter, feedback[at]);
  });
  return element("span", { className: "row" }, ...tiles);
}
