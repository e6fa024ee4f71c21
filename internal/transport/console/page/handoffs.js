// The pane of conversations that were given to a person.

import { getHandoff, getHandoffs, replyTo } from "./api.js";
import { Card } from "./card.js";
import { decisiveButton, html } from "./dom.js";
import { formatMoment, phrase, say } from "./language.js";
import { Queue } from "./queue.js";
import { isByPerson, ownWords, wordsOf } from "./turns.js";
import { badge } from "./widgets.js";

/** @import { Handoff, Turn } from "../wire.js" */

export const handoffs = new Queue("handoffs", "noHandoffs", getHandoffs, newCard);

/** @param {Handoff} handoff */
function newCard({ id }) {
  const box = html("textarea", { rows: 2 });
  /** @type {Card<Handoff>} */
  const card = new Card({
    className: "handoff",
    label: "replyLabel",
    box,
    buttons: [
      decisiveButton(phrase("reply"), { class: "primary" },
        () => (box.value.trim() ? card.submit("reply", (text, key) => replyTo(id, text, false, key)) : box.focus())),
      decisiveButton(phrase("close"), {}, () => card.submit("close", (text, key) => replyTo(id, text, true, key), "closed")),
    ],
    describe,
    reread: () => getHandoff(id),
    outcome: ({ state, closed_by }) => state === "closed" && [closed_by && html("span", { class: "muted" }, closed_by)],
  });
  return card;
}

/** @param {Handoff} handoff */
function describe({ summary, language, asked_by, opened_at, expires_at, turns, actions }) {
  return [
    html("h2", {}, turns.find(({ request }) => request.text)?.request.text ?? say("conversation")),
    html("p", { class: "summary message", lang: language }, summary),
    html("p", { class: "muted small" },
      [say("askedAt", formatMoment(opened_at)), asked_by && say("askedBy", asked_by), say("expiresAt", formatMoment(expires_at))]
        .filter(Boolean).join(" · ")),
    ...actions.map((action) => html("p", { class: "small" }, badge("action", action.state), " ", action.summary)),
    html("div", { class: "exchange", role: "group", "aria-label": say("conversation"), tabindex: 0 },
      html("dl", {}, ...turns.flatMap((turn) => drawTurn(turn, turns)))),
  ];
}

/**
 * @param {Turn} turn
 * @param {Turn[]} turns
 */
function drawTurn({ request, response }, turns) {
  const message = response.message.replace(response.handoff?.summary ?? "", ""); // The card starts with the summary.
  const lines = isByPerson(response)
    ? response.replies.map(({ by, text }) => [by ?? say("person"), text])
    : [[say("user"), wordsOf(request, turns)], ["grounder", ownWords(message, response, turns)]];
  return lines.flatMap(([who, text]) => (text ? [html("dt", {}, who), html("dd", { lang: response.language }, text)] : []));
}
