// The keyboard on the screen.

import { byId, capital, element } from "./look.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ACROSS = 10;

export const isEnglish = (letters) => letters.every((letter) => /[a-z]/.test(letter));

function layout(letters) {
  if (isEnglish(letters)) return QWERTY.map((row) => [...row]);
  const digits = [..."1234567890"].filter((digit) => letters.includes(digit));
  const keys = [...digits, ...letters.filter((letter) => !digits.includes(letter))];
  // The last row needs room for two wide keys.
  return Array.from({ length: Math.ceil((keys.length + 3) / ACROSS) }, () => keys.splice(0, ACROSS));
}

export function showKeyboard(letters, press) {
  // A key takes no focus, so that a real keyboard can be used in between.
  const key = (name, text, properties) =>
    element("button", { tabIndex: -1, onmousedown: (event) => event.preventDefault(), onclick: () => press(name), ...properties }, text);
  const rows = layout(letters).map((row) => row.map((letter) => key(letter, capital(letter))));
  rows.at(-1).unshift(key("Enter", "Enter", { id: "enter", className: "wide" }));
  rows.at(-1).push(key("Backspace", "⌫", { className: "wide", ariaLabel: "Delete" }));
  byId("keyboard").replaceChildren(...rows.map((keys) => element("div", {}, ...keys)));
}
