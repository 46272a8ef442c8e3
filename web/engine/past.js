// The public record of past answers. A good copy serves for its day, and whenever a download fails.

/** @import { Facts } from "./types.js" */
import { today } from "../game/today.js";
import { messageOf } from "./messages.js";
import { copyOf, fetchAfresh, keepCopy } from "./network.js";

/** @typedef {[word: string, day: string][]} Answers */

/** @param {Facts["past"]} record */
async function download({ address, bytes }) {
  const response = await fetchAfresh(address).catch(() => null);
  if (!response?.body) throw new Error("there is no connection");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > bytes) {
      await reader.cancel();
      throw new Error("the record is far too large");
    }
  }
  return text;
}

/**
 * Every record in some JSON that has a `legal` word and a date.
 * @param {string} text
 * @param {Set<string>} legal
 */
function answersIn(text, legal) {
  /** @type {Answers} */
  const answers = [];
  try {
    JSON.parse(text, (_, value) => {
      const word = String(value?.word).toLowerCase();
      if (legal.has(word) && value.date) answers.push([word, String(value.date)]);
      return value;
    });
  } catch {
    throw new Error("what arrived is corrupt");
  }
  return answers;
}

/**
 * @param {Facts["past"]} record
 * @param {Set<string>} legal
 * @returns {Promise<{ answers: Answers, notice: string }>}
 */
export async function pastAnswers(record, legal) {
  const copy = await copyOf(record.address);
  const content = await copy?.json().catch(() => null);
  /** @type {{ day: string, answers: Answers }} */
  const kept = content ?? { day: "", answers: [] };
  if (kept.day === today()) return { answers: kept.answers, notice: "" };

  try {
    const text = await download(record);
    const answers = answersIn(text, legal);
    if (answers.length <= record.leastShare * kept.answers.length) {
      throw new Error("what arrived has too few answers");
    }
    await keepCopy(record.address, JSON.stringify({ day: today(), answers }));
    return { answers, notice: "" };
  } catch (error) {
    const remedy = kept.day ? `The copy of ${kept.day} is used` : "Advice goes without them";
    const notice = `The past answers could not be fetched: ${messageOf(error)}. ${remedy}.`;
    return { answers: kept.answers, notice };
  }
}
