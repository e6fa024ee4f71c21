// A pane of cards that wait for a person. A new card goes at the end, and a finished one keeps its
// place until the reader clears it away, so that no other card's button slides under the pointer.

import { button, byId, fill, html } from "./dom.js";
import { phrase } from "./language.js";
import { attempt } from "./notice.js";

/** @import { Card } from "./card.js" */
/** @import { Phrase } from "./language.js" */

/** @template {{ id: string }} Item */
export class Queue {
  #pane;
  #count;
  #read;
  #newCard;
  #list = html("div", { class: "cards" });
  #empty;
  #clear = button(phrase("clearFinished"), { class: "link clear", disabled: true }, () => this.#open());
  #notice = html("div", { role: "alert" });
  /** @type {Map<string, Card<Item>>} */
  #cards = new Map();
  /** Counts the readings of the list, so that a slow one cannot undo a later one. */
  #readings = 0;
  /** The controls that the pointer was last near, and how far down the pane they were. @type {{ controls: Element, top: number } | null} */
  #held = null;

  /**
   * @param {string} id The pane's.
   * @param {Phrase} whenEmpty
   * @param {() => Promise<Item[]>} read
   * @param {(item: Item) => Card<Item>} newCard
   */
  constructor(id, whenEmpty, read, newCard) {
    this.#pane = byId(id, HTMLElement);
    this.#count = byId(`${id}-count`, HTMLElement);
    this.#read = read;
    this.#newCard = newCard;
    this.#empty = html("p", { class: "empty", hidden: true }, phrase(whenEmpty));
    fill(this.#pane, html("div", { class: "toolbar" }, this.#clear), this.#notice, this.#list, this.#empty);
    this.#pane.addEventListener("open", () => this.#open());
    this.#pane.addEventListener("pointerover", ({ target }) => {
      this.#holdStill(); // The browser may report what has slid under the pointer before it reports the change of size.
      const controls = target instanceof Element ? target.closest(".card")?.querySelector(".controls") : null;
      this.#held = controls ? { controls, top: this.#topOf(controls) } : null;
    });
    new ResizeObserver(() => this.#holdStill()).observe(this.#list);
  }

  async refresh() {
    const reading = ++this.#readings;
    const waiting = new Map((await this.#read()).map((item) => [item.id, item]));
    if (reading !== this.#readings) return;
    for (const [id, item] of waiting) {
      const card = this.#cards.get(id) ?? this.#newCard(item);
      if (!this.#cards.has(id)) this.#list.append(card.element);
      this.#cards.set(id, card);
      card.show(item);
    }
    fill(this.#count, waiting.size > 0 && String(waiting.size));
    const gone = [...this.#cards].filter(([id]) => !waiting.has(id));
    await Promise.all(gone.map(([, card]) => card.depart()));
    if (!this.#pane.checkVisibility()) this.#dropFinished();
    this.#clear.disabled = ![...this.#cards.values()].some((card) => card.finished);
    this.#empty.hidden = this.#cards.size > 0;
  }

  #open() {
    if (document.activeElement === this.#clear) this.#pane.focus({ preventScroll: true });
    this.#dropFinished();
    return attempt(this.#notice, () => this.refresh());
  }

  #dropFinished() {
    this.#held = null;
    this.#list.style.paddingBottom = "";
    for (const [id, card] of this.#cards) {
      if (card.finished && this.#cards.delete(id)) card.element.remove();
    }
  }

  /** @param {Element} element */
  #topOf(element) {
    return element.getBoundingClientRect().top + this.#pane.scrollTop;
  }

  /** Scrolls by as much as the cards above the pointer have grown, with room made for it below. */
  #holdStill() {
    if (!this.#held || this.#pane.hidden) return;
    const drift = this.#topOf(this.#held.controls) - this.#held.top;
    if (drift === 0) return;
    this.#held.top += drift;
    const wanted = this.#pane.scrollTop + drift;
    this.#list.style.paddingBottom = `${this.#pane.clientHeight}px`;
    this.#pane.scrollTop = wanted;
  }
}
