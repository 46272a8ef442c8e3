// Small elements that every view uses.

import { sentence } from "../engine/messages.js";
import { element } from "../look.js";

/** @param {string} text */
export const finePrint = (text) => element("p", { className: "hint" }, text);

/** @param {string} message As the engine gives it. */
export const noticeOf = (message) => finePrint(sentence(message));

/**
 * @param {string} text
 * @param {() => void} onclick
 */
export const smallButton = (text, onclick) =>
  element("button", { className: "small", onclick }, text);

/**
 * @param {string} text
 * @param {() => void} onclick
 */
export const linkButton = (text, onclick) =>
  element("button", { className: "link", onclick }, text);

/** @param {string} text */
export const tagOf = (text) => element("span", { className: "tag" }, text);

/**
 * Something to tap open. Its content is made only then, as that may be much work.
 * @param {HTMLElement} summary
 * @param {() => HTMLElement[]} content
 */
export function opening(summary, content) {
  const details = element("details", {}, summary);
  details.addEventListener("toggle", () => details.append(...content()), { once: true });
  return details;
}
