// Tiles and text, as both the explorer and the site show them.

export const NAMES = { b: "grey", y: "yellow", g: "green" };
export const MARKS = { b: "×", y: "↔", g: "✓" };
export const NEXT_COLOUR = { b: "y", y: "g", g: "b" };

export const byId = (id) => document.getElementById(id);
export const number = new Intl.NumberFormat("en").format;
export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
export const capital = (letter) => ([...letter.toUpperCase()].length === 1 ? letter.toUpperCase() : letter);
export const upper = (word) => [...word].map(capital).join("");

// Text only ever enters a page as text.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function paint(tile, letter, colour) {
  tile.className = `tile ${colour}`;
  tile.dataset.mark = MARKS[colour];
  tile.setAttribute("aria-label", `${capital(letter)}, ${NAMES[colour]}`);
  return tile;
}

export function row(guess, feedback) {
  const tiles = [...guess].map((letter, at) =>
    paint(element("span", { role: "img" }, capital(letter)), letter, feedback[at]));
  return element("span", { className: "row" }, ...tiles);
}
