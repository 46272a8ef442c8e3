// What a link and a reload carry: the game, and the turns played.

const KEY = "wordsieve";
const CHOICES = {
  view: ["assist", "review"],
  game: ["daily", "english5", "primel", "nerdle", "own"],
  mode: ["normal", "hard", "strict"],
  boards: [1, 2, 3, 4, 5, 6, 7, 8],
  familiar: [false, true],
};
const TEXTS = ["list", "guesses", "secret"];
export const LONGEST_LIST = 1_000_000;

// A turn is a word and a row of colours for each board. In a link it is crane=bybbg/gbbbb.
function turnOf(text, boards) {
  const at = text.lastIndexOf("=");
  const [word, rows] = [text.slice(0, at).toLowerCase(), text.slice(at + 1).toLowerCase().split("/")];
  const fits = (row) => /^[gyb]{2,12}$/.test(row) && row.length === [...word].length;
  if (at < 0 || rows.length !== boards || !rows.every(fits)) throw new Error("its turns cannot be read");
  return [word, rows];
}

export function decode(text) {
  const [given, state] = [new URLSearchParams(text), {}];
  for (const [name, choices] of Object.entries(CHOICES)) {
    state[name] = given.has(name) ? choices.find((one) => String(one) === given.get(name)) : choices[0];
    if (state[name] === undefined) throw new Error(`its "${name}" is not one that this site has`);
  }
  for (const name of TEXTS) state[name] = given.get(name) ?? "";
  const turns = (given.get("turns") ?? "").split(",").filter(Boolean);
  if (turns.length > 300 || state.list.length > LONGEST_LIST) throw new Error("it is too long");
  return { ...state, turns: turns.map((turn) => turnOf(turn, state.boards)) };
}

function encode(state) {
  const turns = state.turns.map(([word, rows]) => `${word}=${rows.join("/")}`).join(",");
  const given = Object.entries({ ...state, turns }).filter(([name, value]) => value && value !== CHOICES[name]?.[0]);
  const plain = (value) => encodeURIComponent(value).replace(/%(3D|2F|2C)/g, decodeURIComponent);
  // Even a game at its start has a link, or opening it would show the reader's own last game.
  return given.map(([name, value]) => `${name}=${plain(value)}`).join("&") || `game=${state.game}`;
}

export function save(state) {
  const text = encode(state);
  try {
    history.replaceState(null, "", `#${text}`);
    localStorage.setItem(KEY, text);
  } catch {
    // Storage is full or forbidden; the game goes on without it.
  }
}

export function stored() {
  try {
    return decode(localStorage.getItem(KEY) ?? "");
  } catch {
    return decode("");
  }
}
