// What is kept on the device. What the browser will not keep lasts until the page is closed, and the
// page says so.

import { byId } from "../look.js";

/** @type {Map<string, string>} */
const unkept = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return unkept.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Says whether the browser kept it.
 * @param {string} key
 * @param {string} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(key, value);
    unkept.delete(key);
  } catch {
    unkept.set(key, value);
  }
  byId("unkept").hidden = unkept.size === 0;
  return !unkept.has(key);
}

/** @param {string} key */
export function remove(key) {
  unkept.delete(key);
  if (read(key) !== null) localStorage.removeItem(key);
}

/**
 * The rest of every key that has this beginning.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is forbidden, so it holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
