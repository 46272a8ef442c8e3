// The engine's messages and faults, as the page shows them.

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The engine's messages are written to follow "error: ". This makes one stand alone.
 * @param {unknown} fault An error, or a message.
 */
export function sentence(fault) {
  const message = messageOf(fault);
  const stop = /[.?]$/.test(message) ? "" : ".";
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}${stop}`;
}
