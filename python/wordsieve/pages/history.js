// Many reviewed games as charts and tables, for `review --games -o` and for the site.

import { counted, element, upper } from "./look.js";

/** @typedef {import("./records").Overview} Overview */
/** @typedef {import("./records").Run} Run */
/** @typedef {{ name: string, value: (run: Run) => number | null }} Series */

const COST_NOTE = "Cost: guesses a game, against our opener, luck aside.";
const RANK_NOTE = "Rank: about its place among all openers, in normal mode.";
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

/**
 * @param {string} title
 * @param {Run[]} runs
 * @param {Series[]} series
 * @param {number[]} ticks From the bottom of the chart to its top.
 */
function chart(title, runs, series, ticks) {
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const [right, bottom] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  /** @param {number} at */
  const x = (at) => MARGIN.left + ((right - MARGIN.left) * at) / (runs.length - 1);
  /** @param {number} value */
  const y = (value) => bottom - ((bottom - MARGIN.top) * (value - low)) / (high - low);
  const grid = ticks.flatMap((tick) => [
    shape("line", { x1: MARGIN.left, x2: right, y1: y(tick), y2: y(tick) }),
    shape("text", { x: MARGIN.left - 6, y: y(tick) + 4, "text-anchor": "end" }, String(tick)),
  ]);
  const ends = [
    shape("text", { x: MARGIN.left, y: HEIGHT - 4 }, runs[0].name),
    shape("text", { x: right, y: HEIGHT - 4, "text-anchor": "end" }, runs[runs.length - 1].name),
  ];
  const lines = series.map(({ name, value }, number) => {
    const known = runs.flatMap((run, at) => {
      const figure = value(run);
      return figure === null ? [] : [{ run, figure, cx: x(at), cy: y(figure) }];
    });
    const points = known.map(({ cx, cy }) => `${cx},${cy}`).join(" ");
    const dots = known.map(({ run, figure, cx, cy }) => {
      const tip = shape("title", {}, `${name} from ${run.name}: ${figure.toFixed(1)}`);
      return shape("circle", { cx, cy, r: 3 }, tip);
    });
    return shape("g", { class: `series-${number}` }, shape("polyline", { points }), ...dots);
  });
  const keys = series.map(({ name }, at) => element("span", { className: `series-${at}` }, name));
  const about = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title };
  return element(
    "figure",
    { className: "chart" },
    element("figcaption", {}, element("b", {}, title), ...keys),
    shape("svg", about, ...grid, ...ends, ...lines),
  );
}

/** @param {Run[]} trend */
function charts(trend) {
  if (trend.length < 2) return [];
  const means = trend.flatMap((run) => [run.mean, run.our_mean ?? run.mean]);
  const [low, high] = [Math.floor(Math.min(...means)), Math.floor(Math.max(...means)) + 1];
  const guesses = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  /** @type {Series[]} */
  const players = [
    { name: "you", value: (run) => run.mean },
    { name: "wordsieve", value: (run) => run.our_mean },
  ];
  /** @type {Series[]} */
  const scores = [
    { name: "skill", value: (run) => run.skill },
    { name: "luck", value: (run) => run.luck },
  ];
  const isJudged = trend.some((run) => run.skill !== null);
  return [
    chart("Guesses a game", trend, isJudged ? players : players.slice(0, 1), guesses),
    isJudged && chart("Out of 100", trend, scores, [0, 25, 50, 75, 100]),
    element("p", { className: "hint" }, `Each point is ${counted(trend[0].games, "game")}.`),
  ];
}

/**
 * @param {string[]} titles
 * @param {(Node | string)[][]} rows
 */
export function figuresTable(titles, rows) {
  const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
  const lines = rows.map((cells) =>
    element("tr", {}, ...cells.map((one) => element("td", {}, one))),
  );
  return element("table", { className: "figures" }, head, ...lines);
}

/** @param {number} share From 0 to 1. */
function bar(share) {
  const made = element("div", { className: "bar" });
  made.style.width = `${100 * share}%`;
  return made;
}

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
  if (!habits.length) return element("p", {}, "None of your guesses cost anything to speak of.");
  const items = habits.map(({ name, cost, turns, example }) => {
    const detail = `${cost.toFixed(2)} guesses a game, in ${counted(turns, "turn")}. Worst: ${example}.`;
    const note = element("p", { className: "hint" }, detail);
    return element("li", {}, name, bar(cost / habits[0].cost), note);
  });
  return element("ul", { className: "habits" }, ...items);
}

/**
 * @param {Run[]} openers
 * @param {Record<string, string>} ranks
 */
function openerTable(openers, ranks) {
  const hasRanks = Object.keys(ranks).length > 0;
  const rows = openers.map((run) => [
    upper(run.name),
    String(run.games),
    run.mean.toFixed(2),
    run.opener_cost?.toFixed(2) ?? "",
    ...(hasRanks ? [ranks[run.name] ?? ""] : []),
  ]);
  return [
    figuresTable(["opener", "games", "guesses", "cost", ...(hasRanks ? ["rank"] : [])], rows),
    element("p", { className: "hint" }, hasRanks ? `${COST_NOTE} ${RANK_NOTE}` : COST_NOTE),
  ];
}

/** @param {Run} run */
function aboutScores({ skill, luck }) {
  if (skill === null || luck === null) return "";
  return `Skill ${Math.round(skill)} (100 is our play), luck ${Math.round(luck)} (50 is average).`;
}

/**
 * @param {Overview} overview
 * @param {Record<string, string>} ranks Those of the openers that have one.
 */
export function overviewOf(overview, ranks = {}) {
  const { all, streak, longest_streak: longest } = overview;
  const ofAllGames = [
    element("p", {}, `${overview.summary} ${aboutScores(all)}`),
    element("p", {}, `Your streak is ${counted(streak, "win")}, and your longest is ${longest}.`),
    element("p", { className: "hint" }, overview.about_wordless),
    distribution(overview.histogram, all.lost),
    element("div", { className: "charts" }, ...charts(overview.trend)),
  ];
  if (all.judged === 0) return ofAllGames;
  return [
    ...ofAllGames,
    element("h2", {}, "The habits that cost most"),
    habitList(overview.habits),
    element("h2", {}, "Your openers"),
    ...openerTable(overview.openers, ranks),
  ];
}
