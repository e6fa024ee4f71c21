// The pane of actions that wait for an approver.

import { isMine } from "./access.js";
import { decide, getAction, getWaiting } from "./api.js";
import { Card } from "./card.js";
import { decisiveButton, html } from "./dom.js";
import { formatMoment, nameOf, phrase, say } from "./language.js";
import { Queue } from "./queue.js";
import { badge } from "./widgets.js";

/** @import { Action } from "../wire.js" */

export const approvals = new Queue("approvals", "noApprovals", getWaiting, newCard);

/** @param {Action} action */
function newCard({ id, asked_by }) {
  const give = (/** @type {boolean} */ approve) =>
    card.submit(String(approve), (reason, key) => decide(id, approve, reason, key), approve ? "approved" : "rejected");
  /** @type {Card<Action>} */
  const card = new Card({
    className: "approval",
    label: "reason",
    box: html("input", { type: "text", autocomplete: "off", disabled: isMine(asked_by) }),
    buttons: isMine(asked_by) ? [html("p", { class: "muted" }, phrase("ownAction"))] : [
      decisiveButton(phrase("approve"), { class: "primary approve" }, () => give(true)),
      decisiveButton(phrase("reject"), { class: "reject" }, () => give(false)),
    ],
    describe,
    reread: () => getAction(id),
    outcome: ({ state }) => state !== "needs_approval" && [badge("action", state)],
  });
  return card;
}

/** @param {Action} action */
function describe(action) {
  const earlier = action.earlier_decisions.map(({ at, name, event, by, reason }) =>
    html("li", {}, [formatMoment(at), name, nameOf("event", event), by, reason].filter(Boolean).join(" · ")));
  return [
    html("h2", {}, action.summary),
    html("p", {}, action.reason),
    html("p", { class: "muted small" }, html("code", {}, action.name), ` · ${say("askedAt", formatMoment(action.created_at))}`,
      action.asked_by && ` · ${say("askedBy", action.asked_by)}`,
      action.expires_at && ` · ${say("expiresAt", formatMoment(action.expires_at))}`),
    earlier.length > 0 && html("div", { class: "earlier small" }, html("h3", {}, say("earlier")), html("ul", {}, ...earlier)),
  ];
}
