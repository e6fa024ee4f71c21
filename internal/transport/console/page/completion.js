// Offers the names, terms and taught words that begin as the last words in the box do. Nothing is taken unless it is chosen.

import { completeName } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { say, termOf } from "./language.js";
import { termCompleter } from "./terms.js";
import { user } from "./user.js";

/** @import { Completion, Domain } from "../wire.js" */

const list = byId("completions", HTMLElement);
/** How long typing must pause before the service is asked. */
const pause = 120;
/** The most characters that the service completes. */
const mostSent = 200;
const mostOffered = 8;

export class Completions {
  #box;
  #domain;
  #completeTerm;
  /** @type {Completion[]} */
  #offered = [];
  /** The one that the arrow keys are on, or -1. */
  #active = -1;
  /** Counts the changes to the box, so that a late answer is dropped. */
  #changes = 0;

  /**
   * @param {HTMLTextAreaElement} box
   * @param {Domain} domain
   */
  constructor(box, domain) {
    this.#box = box;
    this.#domain = domain;
    this.#completeTerm = termCompleter(domain);
    box.addEventListener("input", (event) => event.isTrusted && this.#fetch());
    box.addEventListener("blur", () => this.close());
    list.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
  }

  /**
   * Returns whether the key was meant for the list.
   * @param {string} key
   */
  takes(key) {
    const count = this.#offered.length;
    if (count === 0) return false;
    if (key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (key === "ArrowUp") this.#activate((Math.max(this.#active, 0) + count - 1) % count);
    else if (key === "Escape") this.close();
    else if ((key === "Enter" || key === "Tab") && this.#active >= 0) this.#accept(this.#offered[this.#active]);
    else return false;
    return true;
  }

  close() {
    this.#changes++;
    this.#offer([]);
  }

  get #typed() {
    return this.#box.value.slice(0, this.#box.selectionStart);
  }

  /** A failure offers no names, since typing goes on without it. */
  async #fetch() {
    const change = ++this.#changes;
    this.#activate(-1);
    await new Promise((resume) => setTimeout(resume, pause));
    if (change !== this.#changes) return;
    const typed = [...this.#typed].slice(-mostSent).join("");
    const names = /\S/.test(typed) ? await completeName(typed, user()).catch(() => []) : [];
    const offered = [...this.#completeTerm(typed), ...names].sort((a, b) => b.replaces.length - a.replaces.length);
    const distinct = offered.filter(({ text }, i) => offered.findIndex((other) => other.text === text) === i);
    if (change === this.#changes) this.#offer(distinct.slice(0, mostOffered));
  }

  /** @param {Completion[]} offered */
  #offer(offered) {
    this.#offered = offered;
    fill(list, ...offered.map((completion, i) => {
      const { text, type } = completion;
      const option = html("li", { id: `completion-${i}`, role: "option" },
        html("span", {}, text), html("span", { class: "muted small" }, type ? termOf(this.#domain.types, type) : say("term")));
      option.addEventListener("click", () => this.#accept(completion));
      return option;
    }));
    list.hidden = offered.length === 0;
    this.#activate(-1);
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = index;
    [...list.children].forEach((option, i) => (option.ariaSelected = String(i === index)));
    this.#box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Completion} completion */
  #accept({ text, replaces }) {
    const typed = this.#typed;
    const start = typed.lastIndexOf(replaces); // A letter may have been typed since it was offered.
    this.close();
    if (start < 0) return;
    this.#box.blur(); // That ends a Hangul composition, which would otherwise write its syllable again.
    this.#box.setRangeText(text, start, typed.length, "end");
    this.#box.focus();
    this.#box.dispatchEvent(new Event("input"));
  }
}
