// One card of a queue: what is known, a box for the person's words, and buttons that give way to the outcome.

import { hasStatus, newIdempotencyKey } from "./api.js";
import { fill, html } from "./dom.js";
import { language, phrase } from "./language.js";
import { attempt } from "./notice.js";

/** @import { Child } from "./dom.js" */
/** @import { Phrase } from "./language.js" */

/**
 * @template Item
 * @typedef {object} Kind What differs between the cards of two queues.
 * @property {string} className
 * @property {Phrase} label That of the box.
 * @property {HTMLInputElement | HTMLTextAreaElement} box
 * @property {Child[]} buttons
 * @property {(item: Item) => Child[]} describe
 * @property {() => Promise<Item>} reread
 * @property {(item: Item) => Child[] | false} outcome What has become of it, or false while it waits.
 */

/** @template Item */
export class Card {
  element;
  finished = false;

  #kind;
  #details = html("div", { class: "details" });
  #buttons;
  #controls;
  #failure = html("div", { role: "alert" });
  #shown = "";
  /** The last thing sent that got no answer. Sending it again reuses its key, so it is never taken twice. */
  #unanswered = { words: "", key: "" };

  /** @param {Kind<Item>} kind */
  constructor(kind) {
    this.#kind = kind;
    this.#buttons = html("div", { class: "buttons", role: "status" }, ...kind.buttons);
    this.#controls = html("fieldset", { class: "controls" },
      html("label", {}, html("span", { class: "muted small" }, phrase(kind.label)), kind.box), this.#buttons);
    this.element = html("article", { class: `block card ${kind.className}`, tabindex: -1 }, this.#details, this.#controls, this.#failure);
  }

  /**
   * Leaves the controls untouched, since someone may be typing.
   * @param {Item} item
   */
  show(item) {
    const shown = JSON.stringify([language(), item]);
    if (this.finished || shown === this.#shown) return;
    this.#shown = shown;
    this.#details.style.minHeight = `${this.#details.getBoundingClientRect().height}px`; // A card never shrinks.
    fill(this.#details, ...this.#kind.describe(item));
  }

  /** Finds out what became of a card that its queue no longer lists. */
  async depart() {
    if (!this.finished && !this.#controls.disabled) await this.#settle("endedElsewhere");
  }

  /**
   * Sends the person's move. The card then sends "moved".
   * @param {string} move Tells this move from the card's others.
   * @param {(text: string, idempotencyKey: string) => Promise<Item>} send
   * @param {Phrase} [done] What the card reads if the move ends it.
   */
  async submit(move, send, done) {
    const { box } = this.#kind;
    const words = `${move} ${box.value}`;
    if (words !== this.#unanswered.words) this.#unanswered = { words, key: newIdempotencyKey() };
    this.element.focus({ preventScroll: true }); // A key that is held down then presses nothing more.
    this.#controls.disabled = true;
    await attempt(this.#failure, async () => {
      try {
        const item = await send(box.value.trim(), this.#unanswered.key);
        this.#unanswered = { words: "", key: "" };
        if (done) return this.#finish(phrase(done), " ", ...this.#kind.outcome(item) || []);
        box.value = "";
        this.show(item);
      } catch (error) {
        if (hasStatus(error, 404, 409)) await this.#settle("notRecorded");
        if (!this.finished) throw error;
      }
    }, null);
    this.#controls.disabled = this.finished;
    this.element.dispatchEvent(new Event("moved", { bubbles: true }));
  }

  /** @param {Phrase} why What the card reads if it no longer waits. */
  async #settle(why) {
    const item = await this.#kind.reread().catch((error) => (hasStatus(error, 404) ? null : Promise.reject(error)));
    const outcome = item ? this.#kind.outcome(item) : [];
    if (item && !outcome) this.show(item);
    if (outcome) this.#finish(phrase(why), " ", ...outcome);
  }

  /** @param {...Child} outcome */
  #finish(...outcome) {
    if (this.finished) return;
    if (this.#controls.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.finished = this.#controls.disabled = true;
    fill(this.#failure); // An answer that was lost no longer matters.
    this.element.classList.add("finished");
    this.#buttons.style.minHeight = `${this.#buttons.getBoundingClientRect().height}px`;
    fill(this.#buttons, html("p", { class: "outcome" }, ...outcome));
  }
}
