// The public record of past answers. A good copy serves for its day, and whenever a download fails.

/** @import { Facts } from "./types.js" */
import { TIMEOUT_MS } from "./lists.js";
import { messageOf, today } from "./words.js";

/** @typedef {[word: string, day: string][]} Answers */

// A record that has shrunk below this share of the last is taken for damaged.
const LEAST_SHARE = 0.9;

/** @param {Facts["past"]} record */
async function download({ address, bytes }) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const asked = fetch(address, { signal, cache: "no-cache", referrerPolicy: "no-referrer" });
  const response = await asked.catch(() => null);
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
  const cache = await caches.open("wordsieve-lists").catch(() => null);
  const copy = await cache?.match(record.address);
  /** @type {{ day: string, answers: Answers }} */
  const kept = (await copy?.json().catch(() => null)) ?? { day: "", answers: [] };
  if (kept.day === today()) return { answers: kept.answers, notice: "" };

  try {
    const answers = answersIn(await download(record), legal);
    if (answers.length <= LEAST_SHARE * kept.answers.length) {
      throw new Error("what arrived has too few answers");
    }
    const fresh = new Response(JSON.stringify({ day: today(), answers }));
    await cache?.put(record.address, fresh).catch(() => {});
    return { answers, notice: "" };
  } catch (error) {
    const remedy = kept.day ? `The copy of ${kept.day} is used` : "Advice goes without them";
    const notice = `The past answers could not be fetched: ${messageOf(error)}. ${remedy}.`;
    return { answers: kept.answers, notice };
  }
}
