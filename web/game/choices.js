// The views and the games that the site offers.

/** As links and the page's ids have them. That of Hints is "assist", as the command is. */
export const VIEWS = ["assist", "review", "history", "practice"];

/** @type {Record<string, string>} */
export const TITLES = {
  daily: "Daily Wordle",
  dordle: "Dordle",
  quordle: "Quordle",
  octordle: "Octordle",
  english5: "English",
  primel: "Primel",
  nerdle: "Nerdle",
  own: "Your list",
};

/** @type {Record<string, number | undefined>} The games that have their own number of boards. */
export const BOARDS = { dordle: 2, quordle: 4, octordle: 8 };

export const LONGEST_LIST = 1_000_000;

/** @param {string} game A list of one's own may change, and a review is of one board. */
export const hasHistory = (game) => game !== "own" && !(game in BOARDS);

/** @param {boolean} isHard Whether a game of the history has its star. */
export const modeOf = (isHard) => (isHard ? "hard" : "normal");
