// The keyboard on the screen.

/** @import { Played } from "../records.js" */
import { element } from "../look.js";
import { capital } from "../text.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ACROSS = 10;
// Enter and Delete share the last row, and are as wide as this many keys.
const WIDE_KEYS = 3;

/** @param {string[]} letters */
const isEnglish = (letters) => letters.every((letter) => /[a-z]/.test(letter));

/**
 * Whether a key makes a tile. A guess may have a letter that no word of the game has.
 * @param {string} key
 * @param {string[]} letters
 */
export function isTypable(key, letters) {
  const anyLetter = isEnglish(letters) ? /^[a-z]$/ : /^\p{L}$/u;
  return letters.includes(key) || anyLetter.test(key);
}

/** @param {string[]} letters */
function layout(letters) {
  if (isEnglish(letters)) return QWERTY.map((row) => [...row]);
  const digits = [..."1234567890"].filter((digit) => letters.includes(digit));
  const keys = [...digits, ...letters.filter((letter) => !digits.includes(letter))];
  const length = Math.ceil((keys.length + WIDE_KEYS) / ACROSS);
  return Array.from({ length }, (_, row) => keys.slice(row * ACROSS, (row + 1) * ACROSS));
}

/**
 * @param {string} name
 * @param {string} text
 * @param {(key: string) => void} press
 */
function keyButton(name, text, press) {
  const button = element("button", { tabIndex: -1, value: name }, text);
  button.onclick = () => press(name);
  // A key takes no focus, so that a real keyboard can be used in between.
  button.onmousedown = (event) => event.preventDefault();
  return button;
}

/**
 * @param {HTMLElement} keyboard
 * @param {string[]} letters
 * @param {(key: string) => void} press
 */
export function showKeyboard(keyboard, letters, press) {
  const enter = keyButton("Enter", "Enter", press);
  enter.className = "wide enter";
  const erase = keyButton("Backspace", "⌫", press);
  erase.className = "wide";
  erase.ariaLabel = "Delete";

  const lines = layout(letters).map((keys) => {
    const buttons = keys.map((letter) => keyButton(letter, capital(letter), press));
    return element("div", {}, ...buttons);
  });
  const last = lines[lines.length - 1];
  last.prepend(enter);
  last.append(erase);
  keyboard.replaceChildren(...lines);
}

/**
 * Gives each key the best colour that its letter has had.
 * @param {HTMLElement} keyboard
 * @param {Played[]} turns
 * @param {boolean} isWhole Whether a word is ready to be entered.
 */
export function colourKeys(keyboard, turns, isWhole) {
  const tiles = turns.flatMap(({ guess, feedback }) =>
    [...guess].map((letter, at) => letter + feedback[at]),
  );
  for (const key of keyboard.querySelectorAll("button")) {
    const best = [..."gyb"].find((colour) => tiles.includes(key.value + colour));
    for (const colour of "gyb") key.classList.toggle(colour, colour === best);
    key.classList.toggle("primary", isWhole && key.value === "Enter");
  }
}
