// A review, as a picture.

import { wordsLeft } from "./advice.js";
import { ask, drop, sentence } from "./client.js";
import { wordsIn } from "./lists.js";
import { byId, counted, element, row, upper } from "./look.js";

function meter(name, share) {
  const [value, fill] = [Math.round(100 * share), element("span", {})];
  fill.style.width = `${value}%`;
  const bar = element("span", { className: `meter ${name.toLowerCase()}`, ariaHidden: true }, fill);
  return [element("span", {}, name), bar, element("span", {}, share === null ? "–" : String(value))];
}

function turn({ guess, row: colours, skill, luck, comment, left }, secret) {
  const words = left.likely.slice(0, left.expected || undefined).map(([word]) => upper(word));
  const more = (left.expected || left.count) > words.length ? "…" : "";
  return element("li", {},
    row(guess, colours),
    element("div", { className: "meters" }, ...meter("Skill", skill), ...meter("Luck", luck)),
    element("p", {}, comment),
    guess !== secret && element("p", { className: "hint" }, `${wordsLeft(left)} left: ${words.join(", ")}${more}`));
}

function verdict(review, copy) {
  const score = (name, value, note) =>
    element("div", {}, name, element("strong", {}, String(value)), element("span", { className: "hint" }, note));
  const share = element("button", { id: "copy-summary", className: "primary" }, "Copy the summary");
  share.onclick = async () => (share.textContent = (await copy(review.summary)) ? "Copied" : "Select the text to copy it");
  return [
    element("div", { className: "scores" }, score("Skill", review.skill, "100 is our play"), score("Luck", review.luck, "50 is average")),
    element("ol", { className: "turns" }, ...review.turns.map((one) => turn(one, review.secret))),
    element("h2", {}, "How we would have played"),
    ...review.ours.map(([word, colours]) => row(word, colours)),
    element("h2", {}, "To share, with no spoilers"),
    element("pre", { id: "summary" }, review.summary),
    share,
  ];
}

export async function showReview(app) {
  const { guesses, secret } = app.state;
  const say = (text) => (byId("review-status").textContent = text);
  // A game that was lost comes with "?" for its answer.
  [byId("guesses").value, byId("secret").value] = [guesses, secret === "?" ? "" : secret];
  byId("secret").required = secret === "?";
  byId("verdict").replaceChildren();
  drop("review");
  if (secret === "?") return say("What was the answer?"), byId("secret").focus();
  if (!guesses) return say("Type the words that you played, and see how much was skill and how much luck.");
  say("Thinking…");
  try {
    const review = await ask({ ...app.state, boards: 1 }, "review", wordsIn(guesses), wordsIn(secret).join(" ") || undefined);
    say(`${review.won ? "Found" : "Did not find"} ${upper(review.secret)} in ${counted(review.turns.length, "guess", "guesses")}.`);
    byId("verdict").replaceChildren(...verdict(review, app.copy));
  } catch (error) {
    say(sentence(error));
  }
}
