// Text, as the engine takes and gives it.

/**
 * The words of a list or a field, in lower case with their accents composed.
 * @param {string} text
 */
export function wordsIn(text) {
  const plain = text.replaceAll("İ", "i").toLowerCase().normalize("NFC");
  return plain.split(/[\s,;|"'[\]]+/).filter(Boolean);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The engine's messages are written to follow "error: ". This makes one stand alone.
 * @param {unknown} fault An error, or a message.
 */
export function sentence(fault) {
  const message = messageOf(fault);
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
