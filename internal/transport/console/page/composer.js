// The box that people type in. What is typed stays in it, also over a reload, until the service has taken it.

import { Completions } from "./completion.js";
import { byId, fill, html } from "./dom.js";
import { phrase } from "./language.js";
import { attempt } from "./notice.js";
import { recall, save } from "./saved.js";
import { wordsOf } from "./turns.js";

/** @import { Domain, Request } from "../wire.js" */
/** @import { Session } from "./session.js" */

const form = byId("composer", HTMLFormElement);
const box = byId("text", HTMLTextAreaElement);
const notice = byId("notice", HTMLElement);
const pending = byId("pending", HTMLElement);

/** Safari ends a composition before its keydown, and marks that only with this code. */
const composingKeyCode = 229;

export class Composer {
  #session;

  /**
   * @param {Domain} domain
   * @param {Session} session
   */
  constructor(domain, session) {
    this.#session = session;
    const completions = new Completions(box, domain);
    box.value = recall("draft");
    box.addEventListener("input", () => save("draft", box.value));
    box.addEventListener("keydown", (event) => {
      if (event.shiftKey || event.isComposing || event.keyCode === composingKeyCode) return;
      if (completions.takes(event.key)) return event.preventDefault();
      if (event.key !== "Enter") return;
      event.preventDefault();
      form.requestSubmit();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      completions.close();
      this.#sendTyped();
    });
  }

  /**
   * Takes a turn, unless one is on its way: a second click must not answer a question not yet seen.
   * @param {Request} request
   * @param {() => void} [taken]
   */
  async send(request, taken) {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    fill(pending, html("p", { class: "said" }, wordsOf(request, this.#session.conversation.turns)), html("p", { class: "muted small" }, phrase("working")));
    pending.scrollIntoView({ block: "nearest" });
    await attempt(notice, async () => await this.#session.send(request) && taken?.(),
      () => (taken ? this.#sendTyped() : this.send(request)));
    fill(pending);
    form.ariaBusy = null;
    if (document.activeElement?.matches("body, :disabled, #send")) this.focus();
  }

  /** On a touch screen, focus would cover the answer with the keyboard. */
  focus() {
    if (!matchMedia("(pointer: coarse)").matches) box.focus();
  }

  #sendTyped() {
    const typed = box.value;
    if (!typed.trim()) return;
    this.send({ text: typed.trim() }, () => {
      if (box.value.startsWith(typed)) box.value = box.value.slice(typed.length);
      save("draft", box.value);
    });
  }
}
