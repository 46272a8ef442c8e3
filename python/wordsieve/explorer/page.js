// The explorer. It follows look.js in one module.

const data = JSON.parse(document.getElementById("data").textContent);
// Long lists show this many at first, and ten times as many at each "more".
const FIRST_GROUPS = 10;
const FIRST_WORDS = 24;

// Which letters count as another was decided when the page was made.
const tilesOf = (word) =>
  upper([...word.replaceAll("İ", "i").toLowerCase().normalize("NFC")].map((one) => data.aliases[one] ?? one).join(""));

// The tree. Each position has a guess and its groups; a game that is won has no guess.

const endOf = new Map();

function link([guess, branches, wins], parent, feedback) {
  const position = { guess, parent, feedback, groups: new Map(), size: 0 };
  if (wins) {
    const green = "g".repeat([...guess].length);
    const end = { parent: position, feedback: green, groups: new Map(), size: 1 };
    position.groups.set(green, end);
    endOf.set(guess, end);
  }
  for (const [colours, branch] of Object.entries(branches)) {
    position.groups.set(colours, link(branch, position, colours));
  }
  for (const group of position.groups.values()) position.size += group.size;
  return position;
}

function wordsAt(position, words = []) {
  if (!position.guess) words.push(position.parent.guess);
  for (const group of position.groups.values()) wordsAt(group, words);
  return words;
}

const weightOf = (words) => words.reduce((sum, word) => sum + (data.weights?.[word] ?? 1), 0);
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 }).format;
const turnsTo = (position) => (position.parent ? [...turnsTo(position.parent), position] : []);

const root = link(data.root);
let here = root;
let colours = [];

// The board.

function liveRow() {
  const letters = [...here.guess];
  const setColour = (at, colour) => {
    paint(tiles[at], letters[at], (colours[at] = colour));
    showStatus();
  };
  const press = (at, event) => {
    const key = event.key.toLowerCase();
    const step = { arrowleft: -1, arrowright: 1, g: 1, y: 1, b: 1 }[key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || key === "enter")) return;
    event.preventDefault();
    if (key === "enter") return advance();
    if (key in NAMES) setColour(at, key);
    tiles[at + step]?.focus();
  };
  const tiles = letters.map((letter, at) => {
    const onclick = () => setColour(at, NEXT_COLOUR[colours[at]]);
    const onkeydown = (event) => press(at, event);
    return paint(element("button", { onclick, onkeydown }, capital(letter)), letter, colours[at]);
  });
  return element("div", { className: "row", role: "group", ariaLabel: "Your colours" }, ...tiles);
}

function showStatus() {
  const group = here.groups.get(colours.join(""));
  byId("next").disabled = !group;
  let text = `No word fits these colours for ${upper(here.guess ?? "")}. Change a tile.`;
  if (!here.guess) text = `Solved in ${counted(turnsTo(here).length, "guess", "guesses")}.`;
  else if (group?.guess) text = `These colours leave ${counted(group.size, "word")}.`;
  else if (group) text = "These colours win.";
  byId("status").textContent = text;
}

function advance() {
  const group = here.groups.get(colours.join(""));
  if (group) go(group);
}

// The lists.

function fill(list, items, shown, makeButton) {
  const buttons = items.slice(0, shown).map(makeButton);
  const onclick = () => {
    fill(list, items, shown * 10, makeButton);
    list.children[shown].firstChild.focus();
  };
  if (items.length > shown) {
    buttons.push(element("button", { onclick }, `${number(items.length - shown)} more…`));
  }
  list.replaceChildren(...buttons.map((button) => element("li", {}, button)));
}

function showLists() {
  const all = weightOf(wordsAt(here));
  const chance = (words) => (data.weights && all ? ` ${percent(weightOf(words) / all)}` : "");
  const groups = [...here.groups.values()].sort((a, b) => weightOf(wordsAt(b)) - weightOf(wordsAt(a)));
  byId("groups-title").parentNode.hidden = !here.guess;
  byId("groups-title").textContent = `${upper(here.guess ?? "")} makes ${counted(groups.length, "group")}`;
  fill(byId("groups"), groups, FIRST_GROUPS, (group) =>
    element("button", { onclick: () => go(group) },
      row(here.guess, group.feedback),
      counted(group.size, "word") + chance(wordsAt(group)),
      element("span", { className: "then" }, group.guess ? `then ${upper(group.guess)}` : "won")));
  byId("words-title").textContent = `${counted(here.size, "word")} left`;
  const words = wordsAt(here).sort().sort((a, b) => weightOf([b]) - weightOf([a]));
  fill(byId("words"), words, FIRST_WORDS, (word) =>
    element("button", { onclick: () => go(endOf.get(word)) }, word + chance([word])));
}

function show(position, feedback) {
  here = position;
  // Greens are likely to stay green, and a last word is sure to win.
  const known = (letter, at) =>
    (here.size === 1 && endOf.get(here.guess)?.parent === here) ||
    turnsTo(here).some((turn) => turn.feedback[at] === "g" && tilesOf([...turn.parent.guess][at]) === tilesOf(letter));
  colours = [...(feedback ?? [...(here.guess ?? "")].map((letter, at) => (known(letter, at) ? "g" : "b")))];
  const played = turnsTo(here).map((turn) => row(turn.parent.guess, turn.feedback));
  byId("board").replaceChildren(...played, ...(here.guess ? [liveRow()] : []));
  byId("back").disabled = byId("restart").disabled = here === root;
  byId("found").textContent = "";
  showStatus();
  showLists();
}

function go(position, feedback) {
  show(position, feedback);
  (byId("board").querySelector("button") ?? byId("status")).focus();
}

function find(event) {
  event.preventDefault();
  const typed = byId("word").value.trim().normalize("NFC");
  const word = endOf.has(typed) ? typed : [...endOf.keys()].find((one) => tilesOf(one) === tilesOf(typed));
  if (word) show(endOf.get(word));
  const path = turnsTo(here).map((turn) => upper(turn.parent.guess)).join(" → ");
  byId("found").textContent = word ? path : `“${typed}” is not a secret of this strategy.`;
}

function showHistogram() {
  const total = data.histogram.reduce((sum, count, at) => sum + count * (at + 1), 0);
  byId("summary").textContent =
    `${counted(root.size, "secret")} in ${counted(total, "guess", "guesses")}: ` +
    `${(total / root.size).toFixed(4)} a game, ${data.histogram.length} at most. ` +
    (data.weights ? `${data.weightedMean.toFixed(4)} a game by weight. ` : "") +
    `${data.rule === "counted" ? "Wordle's" : "CodinGame's"} feedback.`;
  const most = Math.max(...data.histogram);
  byId("histogram").append(...data.histogram.map((count, at) => {
    const bar = element("div", { className: "bar" });
    bar.style.width = count ? `max(2px, ${(100 * count) / most}%)` : "0";
    const cells = [number(count), bar].map((content) => element("td", {}, content));
    return element("tr", {}, element("th", { scope: "row" }, at + 1), ...cells);
  }));
}

byId("legend").textContent = `${MARKS.g} in place · ${MARKS.y} elsewhere · ${MARKS.b} absent`;
byId("next").onclick = advance;
byId("back").onclick = () => go(here.parent, here.feedback);
byId("restart").onclick = () => go(root);
byId("find").onsubmit = find;
showHistogram();
show(root);
