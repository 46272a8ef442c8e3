// Choosing a file.

import { byId, pick } from "../look.js";

/**
 * Has a button open a hidden field for a file.
 * @param {string} buttonId
 * @param {string} fieldId
 * @param {(file: File) => void} take
 */
export function bindChooser(buttonId, fieldId, take) {
  const field = pick(`#${fieldId}`, HTMLInputElement);
  byId(buttonId).onclick = () => field.click();
  field.onchange = () => {
    const [file] = field.files ?? [];
    if (file) take(file);
    // Or the same file could not be chosen again.
    field.value = "";
  };
}
