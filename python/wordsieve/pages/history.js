// Many reviewed games as charts and tables, for `review --games -o` and for the site.

import { element, headRow, stretched } from "./look.js";
import { counted, number, upper } from "./text.js";

/** @typedef {import("./records").Overview} Overview */
/** @typedef {import("./records").Review} Review */
/** @typedef {import("./records").Run} Run */
/** @typedef {{ name: string, value: (run: Run) => number | null }} Series */

const ADDS_NOTE = "“Adds” is the guesses that an opener adds to a game on average, against ours.";
const RANK_NOTE = "Its rank is an estimate of its place among all openers, in normal mode.";
const WIDTH = 340;
const HEIGHT = 150;
const MARGIN = { left: 30, right: 8, top: 8, bottom: 22 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Where things go in a chart. */
class Axes {
  right = WIDTH - MARGIN.right;
  bottom = HEIGHT - MARGIN.bottom;

  /**
   * @param {Run[]} runs From its left to its right.
   * @param {number[]} ticks From its bottom to its top.
   */
  constructor(runs, ticks) {
    this.runs = runs;
    this.ticks = ticks;
  }

  /** @param {number} at The place of a run. */
  x(at) {
    const share = at / (this.runs.length - 1);
    return MARGIN.left + share * (this.right - MARGIN.left);
  }

  /** @param {number} value */
  y(value) {
    const low = this.ticks[0];
    const high = this.ticks[this.ticks.length - 1];
    const share = (value - low) / (high - low);
    return this.bottom - share * (this.bottom - MARGIN.top);
  }

  /** A line and a label for each tick, and the names of the first and last runs. */
  shapes() {
    const { runs, ticks, right } = this;
    const shapes = [];
    for (const tick of ticks) {
      const y = this.y(tick);
      shapes.push(shape("line", { x1: MARGIN.left, x2: right, y1: y, y2: y }));
      shapes.push(shape("text", { x: MARGIN.left - 6, y: y + 4, "text-anchor": "end" }, `${tick}`));
    }
    const first = runs[0].name;
    const last = runs[runs.length - 1].name;
    shapes.push(shape("text", { x: MARGIN.left, y: HEIGHT - 4 }, first));
    shapes.push(shape("text", { x: right, y: HEIGHT - 4, "text-anchor": "end" }, last));
    return shapes;
  }
}

/**
 * A line through the runs that have a figure, with a dot on each.
 * @param {Series} series
 * @param {number} place Among the series, which gives it its colour.
 * @param {Axes} axes
 */
function curve({ name, value }, place, axes) {
  const points = [];
  const dots = [];
  for (const [at, run] of axes.runs.entries()) {
    const figure = value(run);
    if (figure === null) continue;
    const cx = axes.x(at);
    const cy = axes.y(figure);
    const tip = shape("title", {}, `${name} from ${run.name}: ${figure.toFixed(1)}`);
    points.push(`${cx},${cy}`);
    dots.push(shape("circle", { cx, cy, r: 3 }, tip));
  }
  const line = shape("polyline", { points: points.join(" ") });
  return shape("g", { class: `series-${place}` }, line, ...dots);
}

/**
 * @param {string} title
 * @param {Series[]} series
 * @param {Axes} axes
 */
function chart(title, series, axes) {
  const keys = series.map(({ name }, at) => element("span", { className: `series-${at}` }, name));
  const caption = element("figcaption", {}, element("b", {}, title), ...keys);
  const curves = series.map((one, at) => curve(one, at, axes));
  const about = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title };
  const picture = shape("svg", about, ...axes.shapes(), ...curves);
  return element("figure", { className: "chart" }, caption, picture);
}

/**
 * The whole numbers of guesses between which all the means lie.
 * @param {Run[]} trend
 */
function guessTicks(trend) {
  const means = trend.flatMap((run) => [run.judged_mean ?? run.mean, run.our_mean ?? run.mean]);
  const low = Math.floor(Math.min(...means));
  const high = Math.floor(Math.max(...means)) + 1;
  return Array.from({ length: high - low + 1 }, (_, at) => low + at);
}

/** @param {Run[]} trend */
function charts(trend) {
  if (trend.length < 2) return [];
  /** @type {Series[]} */
  const players = [
    { name: "you", value: (run) => run.judged_mean ?? run.mean },
    { name: "wordsieve", value: (run) => run.our_mean },
  ];
  /** @type {Series[]} */
  const scores = [
    { name: "skill", value: (run) => run.skill },
    { name: "luck", value: (run) => run.luck },
  ];
  const isJudged = trend.some((run) => run.skill !== null);
  const shownPlayers = isJudged ? players : players.slice(0, 1);
  const parts = [chart("Guesses a game", shownPlayers, new Axes(trend, guessTicks(trend)))];
  if (isJudged) parts.push(chart("Out of 100", scores, new Axes(trend, [0, 25, 50, 75, 100])));
  parts.push(
    element("p", { className: "hint" }, `Each point is ${counted(trend[0].games, "game")}.`),
  );
  return parts;
}

/**
 * @param {string[]} titles
 * @param {(Node | string)[][]} rows
 */
export function figuresTable(titles, rows) {
  const lines = rows.map((contents) => {
    const cells = contents.map((content) => element("td", {}, content));
    return element("tr", {}, ...cells);
  });
  return element("table", { className: "figures" }, headRow(titles), ...lines);
}

/**
 * A game's cells under "you", "we", "skill" and "luck".
 * @param {Review} review
 */
export function reviewCells({ won, turns, illegal = 0, ours, skill, luck }) {
  const length = won ? turns.length + illegal : "lost";
  return [length, ours.length, skill, luck].map(String);
}

/**
 * The same cells, for a shared result with no words.
 * @param {boolean} won
 * @param {number} length
 */
export const wordlessCells = (won, length) => [won ? String(length) : "lost", "–", "–", "–"];

/** @param {number} share From 0 to 1. */
const bar = (share) => stretched(element("div", { className: "bar" }), share);

/**
 * How many games took each number of guesses, and how many were lost.
 * @param {number[]} histogram
 * @param {number} lost
 */
function distribution(histogram, lost) {
  const counts = [...histogram, lost];
  const most = Math.max(...counts);
  const rows = counts.map((count, at) => [
    at < histogram.length ? String(at + 1) : "lost",
    String(count),
    count > 0 ? bar(count / most) : "",
  ]);
  const table = figuresTable(["guesses", "games", ""], rows);
  table.classList.add("distribution");
  return table;
}

/** @param {Overview["habits"]} habits */
function habitList(habits) {
  const items = habits.map(({ name, about, example }) => {
    const note = element("p", { className: "hint" }, `${about} The worst was ${example}.`);
    return element("li", {}, `${name}.`, note);
  });
  return element("ul", { className: "habits" }, ...items);
}

/**
 * @param {Run[]} openers
 * @param {Record<string, string>} ranks
 */
function openerTable(openers, ranks) {
  const hasRanks = Object.keys(ranks).length > 0;
  const titles = ["opener", "games", "guesses", "adds"];
  if (hasRanks) titles.push("rank");
  const rows = openers.map((run) => {
    const adds = run.opener_regret?.toFixed(2) ?? "";
    const cells = [upper(run.name), String(run.games), run.mean.toFixed(2), adds];
    if (hasRanks) cells.push(ranks[run.name] ?? "");
    return cells;
  });
  const note = hasRanks ? `${ADDS_NOTE} ${RANK_NOTE}` : ADDS_NOTE;
  return [figuresTable(titles, rows), element("p", { className: "hint" }, note)];
}

/** @param {Run} run */
function aboutScores({ skill, luck }) {
  if (skill === null || luck === null) return "";
  return `Your skill is ${Math.round(skill)} and your luck is ${Math.round(luck)}, out of 100.`;
}

/**
 * @param {string} name
 * @param {string} value
 */
const statistic = (name, value) => element("div", {}, element("strong", {}, value), " ", name);

/**
 * The streak, and how many guesses the games took.
 * @param {Overview} overview
 */
export function atAGlance({ all, streak, longest_streak: longest, histogram }) {
  const statistics = [
    statistic("streak", number(streak)),
    statistic("longest", number(longest)),
    statistic("played", number(all.games)),
    statistic("average", all.mean.toFixed(1)),
  ];
  const row = element("div", { className: "statistics" }, ...statistics);
  return [row, distribution(histogram, all.lost)];
}

/** @param {Overview} overview */
export function oneHabit({ habits }) {
  if (habits.length === 0) return [];
  return [element("h2", {}, "One habit to work on"), habitList(habits.slice(0, 1))];
}

/**
 * @param {Overview} overview
 * @param {Record<string, string>} ranks Those of the openers that have one.
 */
export function inDepth(overview, ranks = {}) {
  const { all, habits } = overview;
  const parts = [
    element("p", {}, `${overview.summary} ${aboutScores(all)}`),
    element("p", { className: "hint" }, overview.about_wordless),
    element("div", { className: "charts" }, ...charts(overview.trend)),
  ];
  if (all.judged === 0) return parts;
  const others =
    habits.length > 1 ? [element("h2", {}, "Other habits"), habitList(habits.slice(1))] : [];
  return [
    ...parts,
    ...others,
    element("h2", {}, "Your openers"),
    ...openerTable(overview.openers, ranks),
  ];
}
