// The pane of actions that wait for an approver.

import { decide, getWaiting, hasStatus } from "./api.js";
import { button, byId, fill, html } from "./dom.js";
import { formatMoment, language, nameOf, say } from "./language.js";
import { attempt, inform } from "./notice.js";

/** @import { Action } from "../wire.js" */

const pane = byId("approvals", HTMLElement);
const queue = byId("queue", HTMLElement);
const notice = byId("approvals-notice", HTMLElement);

export class Approvals {
  #decided;
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** Counts the readings of the list, so that a slow one cannot bring back what a later one has removed. */
  #readings = 0;

  /** @param {() => unknown} decided Is called after each decision. */
  constructor(decided) {
    this.#decided = decided;
  }

  open() {
    return attempt(notice, () => this.refresh(false));
  }

  /**
   * Leaves the cards that still wait untouched, since someone may be typing in one.
   * @param {boolean} unattended
   */
  async refresh(unattended) {
    const reading = ++this.#readings;
    const waiting = await getWaiting(unattended);
    if (reading !== this.#readings) return;
    const cards = new Map(waiting.map((action) => [action.id, this.#cardOf(action)]));
    for (const [id, card] of this.#cards) {
      if (cards.get(id) !== card) card.remove();
    }
    queue.append(...[...cards.values()].filter((card) => !card.isConnected));
    this.#cards = cards;
    fill(byId("waiting", HTMLElement), waiting.length > 0 && String(waiting.length));
    byId("queue-empty", HTMLElement).hidden = waiting.length > 0;
  }

  /** @param {Action} action */
  #cardOf(action) {
    const old = this.#cards.get(action.id);
    const shown = JSON.stringify([action.summary, action.earlier_decisions]);
    if (old?.lang === language() && old.dataset.shown === shown) return old;

    const reason = html("input", { type: "text", value: old?.querySelector("input")?.value, autocomplete: "off" });
    const controls = html("fieldset", {},
      html("label", {}, html("span", { class: "muted small" }, say("reason")), reason),
      html("div", { class: "buttons" },
        button(say("approve"), { class: "primary approve" }, () => give(true)),
        button(say("reject"), { class: "reject" }, () => give(false))));
    const give = (/** @type {boolean} */ approve) => attempt(notice, async () => {
      controls.disabled = true;
      await this.#decide(action, approve, reason.value.trim()).finally(() => (controls.disabled = false));
    });
    const earlier = action.earlier_decisions.map(({ at, name, event, by, reason }) =>
      html("li", {}, [formatMoment(at), name, nameOf("event", event), by, reason].filter(Boolean).join(" · ")));
    return html("article", { class: "block approval", lang: language(), "data-shown": shown },
      html("h2", {}, action.summary),
      html("p", {}, action.reason),
      html("p", { class: "muted small" }, html("code", {}, action.name), ` · ${say("askedAt", formatMoment(action.created_at))}`,
        action.asked_by && ` · ${say("askedBy", action.asked_by)}`,
        action.expires_at && ` · ${say("expiresAt", formatMoment(action.expires_at))}`),
      earlier.length > 0 && html("ul", { class: "earlier small", "aria-label": say("earlier") }, ...earlier),
      controls);
  }

  /**
   * @param {Action} action
   * @param {boolean} approve
   * @param {string} reason
   */
  async #decide(action, approve, reason) {
    try {
      await decide(action.id, approve, reason);
      inform(notice, say(approve ? "approved" : "rejected", action.summary));
    } catch (error) {
      if (!hasStatus(error, 404, 409)) throw error;
      inform(notice, say("decidedElsewhere", action.summary));
    }
    pane.focus({ preventScroll: true }); // The button goes with its card.
    this.#decided();
  }
}
