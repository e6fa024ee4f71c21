// Draws what a name may mean: each candidate's score against the floor and the margin.

import { html } from "./dom.js";
import { nameOf, say, termOf } from "./language.js";
import { badge, stretch, track } from "./widgets.js";

/** @import { Candidate, Domain, Mention } from "../wire.js" */

/**
 * Scores are whole thousandths, and the policy turns on the last of them.
 * @param {number} score
 */
const formatScore = (score) => score.toFixed(3);

/** @param {Domain} domain */
export function drawLegend(domain) {
  return html("p", { class: "legend muted small" },
    html("span", { class: "floor" }), say("floor", formatScore(domain.floor)),
    html("span", { class: "margin" }), say("margin", formatScore(domain.margin)));
}

/**
 * @param {Domain} domain
 * @param {Mention} mention
 */
export function drawMention(domain, mention) {
  const grounds = [
    nameOf("rule", mention.rule),
    mention.candidates.length > 1 && say("lead", formatScore(mention.margin)),
    mention.evidence.length > 0 && say("evidence", mention.evidence.join(", ")),
  ];
  return html("div", { class: "mention" },
    html("h3", {}, html("q", {}, mention.text), badge("decision", mention.decision)),
    html("p", { class: "muted small" }, grounds.filter(Boolean).join(" · ")),
    html("ol", {}, ...mention.candidates.map((candidate) => drawCandidate(domain, mention, candidate))));
}

/**
 * @param {Domain} domain
 * @param {Mention} mention
 * @param {Candidate} candidate
 */
function drawCandidate(domain, mention, candidate) {
  const best = mention.candidates[0].score;
  const standing = candidate.id === mention.entity ? "chosen" : candidate.valid ? "valid" : "miss";
  const parts = candidate.parts.map(({ name, value }) => `${nameOf("part", name)} ${formatScore(value).replace("-", "−")}`);
  return html("li", { class: `candidate ${standing}` },
    html("p", {},
      html("span", { class: "name", title: candidate.id }, candidate.name),
      html("span", { class: "muted small" }, termOf(domain.types, candidate.type)),
      standing !== "valid" && badge("standing", standing),
      candidate.fit && badge("fit", candidate.fit),
      html("span", { class: "number" }, formatScore(candidate.score))),
    track(
      stretch("bar", 0, candidate.score),
      best >= domain.floor && stretch("margin", Math.max(0, best - domain.margin), best),
      stretch("floor", domain.floor, domain.floor)),
    html("p", { class: "muted small" },
      [candidate.matched && candidate.matched !== candidate.name && say("matched", candidate.matched), ...parts].filter(Boolean).join(" · ")));
}
