// The pane that explains a turn: how it was read, its names, its state, its path, and what the conversation remembers.

import { drawLegend, drawMention, namesakeLabels } from "./candidates.js";
import { byId, decisiveButton, fill, html } from "./dom.js";
import { drawFlow } from "./flow.js";
import { formatPeriod, formatSigns, nameOf, say, termOf } from "./language.js";
import { attempt } from "./notice.js";
import { drawReading } from "./reading.js";
import { badgesOf } from "./turns.js";
import { badge, block, drawEntries, drawMeaning } from "./widgets.js";

/** @import { Domain, Fact, Response, Turn } from "../wire.js" */
/** @import { Child } from "./dom.js" */
/** @import { Phrase } from "./language.js" */
/** @import { Session } from "./session.js" */

const pane = byId("why", HTMLElement);

/**
 * @param {Domain} domain
 * @param {Session} session
 */
export function drawWhy(domain, session) {
  const response = session.conversation.turns[session.selected - 1]?.response;
  const details = response
    ? [drawReadings(domain, response), drawNames(domain, response), drawState(response)]
    : [html("p", { class: "empty" }, say("nothingToExplain"))];
  fill(pane, html("div", { class: "explanation" },
    html("div", {}, ...details),
    html("div", {},
      response && drawFacts(domain, session),
      block(response ? say("flowOfTurn", response.turn) : say("flow"), "flow", drawFlow(domain.flow, response?.path ?? [])))));
}

/**
 * @param {Domain} domain
 * @param {Response} response
 */
function drawReadings(domain, { results }) {
  const readings = results.map((result) => drawReading(domain, result)).filter(Boolean);
  return readings.length > 0 && block(say("readings"), "readings", ...readings);
}

/**
 * @param {Domain} domain
 * @param {Response} response
 */
function drawNames(domain, { mentions }) {
  return mentions.length > 0 &&
    block(say("candidates"), "names", ...mentions.map((mention) => drawMention(domain, mention)), drawLegend(domain));
}

/** @param {Response} response */
function drawState(response) {
  const { intent, period, terms, unused, questions, actions, handoff } = response;
  /** @type {[Phrase, Child[]][]} */
  const entries = [
    ["status", badgesOf(response)],
    ["intent", [intent && html("code", {}, intent)]],
    ["period", [period && `${period.text} · ${formatPeriod(period)}`]],
    ["terms", terms.map((term) => html("span", {}, `${term.text} `,
      html("code", {}, `${[term.label, term.property].filter(Boolean).join(".")} ${formatSigns(term.op)} ${term.values.join(", ") || "?"}`)))],
    ["unused", [unused.join(", ")]],
    ["asking", questions.map((question) => nameOf("kind", question.kind))],
    ["action", actions.map((action) => html("span", {}, html("code", {}, action.name), " ", badge("action", action.state)))],
    ["handoff", [handoff?.summary]],
  ];
  return block(say("state"), "state", drawEntries(entries.map(([phrase, values]) => [say(phrase), ...values])));
}

/**
 * Words what a fact is about. Only some keys are what the person typed; the rest are the domain's names, joined by "|".
 * @param {Domain} domain
 * @param {Fact} fact
 */
function subjectOf(domain, { kind, key }) {
  if (kind === "alias" || kind === "unknown") return key;
  const named = [...domain.types, ...domain.concepts, ...domain.types.flatMap((type) => type.attributes)];
  const parts = key.split("|").filter((part) => /[\p{L}\d]/u.test(part));
  return (kind === "relation" ? parts.slice(0, -1) : parts).map((part) => nameOf("length", termOf(named, part))).join(" · ");
}

/**
 * What tells a fact's entity from the namesakes that it was chosen among.
 * @param {Domain} domain
 * @param {Fact} fact
 * @param {Turn[]} turns
 */
function tellingOf(domain, { value, label }, turns) {
  const among = turns.flatMap(({ response }) => response.mentions)
    .map(({ candidates }) => candidates.filter(({ name }) => name === label))
    .findLast((namesakes) => namesakes.length > 1 && namesakes.some(({ id }) => id === value));
  return among && namesakeLabels(domain, among).get(value);
}

/**
 * Facts are those that live now, whichever turn is being explained.
 * @param {Domain} domain
 * @param {Session} session
 */
function drawFacts(domain, session) {
  const { facts, turns } = session.conversation;
  const failure = html("div", { role: "alert" });
  const forget = async (/** @type {Fact} */ fact) => {
    await attempt(failure, () => session.forget(fact.id));
    pane.focus({ preventScroll: true }); // The button has gone with its fact.
  };
  return block(say("facts"), "facts",
    facts.length === 0 && html("p", { class: "muted small" }, say("noFacts")),
    html("ul", {}, ...facts.map((fact) => drawMeaning({ ...fact, key: subjectOf(domain, fact), telling: tellingOf(domain, fact, turns) },
      [nameOf("fact", fact.kind), nameOf("scope", fact.scope), fact.scope !== "domain" && fact.evidence && say("evidence", fact.evidence)],
      // The domain's words are everyone's, so they are removed in their own pane.
      fact.scope !== "domain" && decisiveButton(say("forget"), { class: "link", "aria-label": say("forgetThis", fact.kind === "alias" ? fact.key : fact.label) }, () => forget(fact))))),
    failure);
}
