// A dialog with a form.

import { byId, pick } from "./look.js";
import { sentence } from "./words.js";

/**
 * The dialog stays open, and says why, unless `submit` succeeds. Gives what opens it.
 * @param {string} name Its id.
 * @param {() => Promise<void>} submit
 */
export function bindDialog(name, submit) {
  const dialog = pick(`#${name}`, HTMLDialogElement);
  const message = byId(`${name}-error`);
  pick(`#${name} .cancel`, HTMLButtonElement).onclick = () => dialog.close();
  byId(`${name}-form`).onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit();
      dialog.close();
      byId("play").focus({ preventScroll: true });
    } catch (error) {
      message.textContent = sentence(error);
    }
  };
  return () => {
    message.textContent = "";
    dialog.showModal();
  };
}
