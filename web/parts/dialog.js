// A dialog with a form.

import { sentence } from "../engine/messages.js";
import { byId, pick } from "../look.js";
import { focusQuietly } from "./focus.js";

export class FormDialog {
  /**
   * The dialog stays open, and says why, unless `submit` succeeds.
   * @param {string} name Its id.
   * @param {() => Promise<void>} submit
   */
  constructor(name, submit) {
    this.dialog = pick(`#${name}`, HTMLDialogElement);
    this.message = byId(`${name}-error`);
    this.submit = submit;
    pick(`#${name} .cancel`, HTMLButtonElement).onclick = () => this.dialog.close();
    byId(`${name}-form`).onsubmit = (event) => this.#trySubmit(event);
  }

  open() {
    this.message.textContent = "";
    this.dialog.showModal();
  }

  /** @param {Event} event */
  async #trySubmit(event) {
    event.preventDefault();
    try {
      await this.submit();
      this.dialog.close();
      focusQuietly(byId("play"));
    } catch (error) {
      this.message.textContent = sentence(error);
    }
  }
}
