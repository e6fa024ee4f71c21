// Draws what a name may mean: each candidate's score against the floor and the margin.

import { tellApart } from "./api.js";
import { fill, html } from "./dom.js";
import { nameOf, say, termOf } from "./language.js";
import { badge, stretch, track } from "./widgets.js";

/** @import { Candidate, Detail, Domain, Mention } from "../wire.js" */

/**
 * Scores are whole thousandths, and the policy turns on the last of them.
 * @param {number} score
 */
const formatScore = (score) => score.toFixed(3);

/** The most candidates that a turn keeps of a name. */
const mostListed = 5;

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
  const { candidates, open } = mention;
  const labels = namesakeLabels(domain, candidates);
  const unlisted = open.filter((id) => !candidates.some((candidate) => candidate.id === id)).length;
  return html("div", { class: "mention" },
    html("h3", {}, html("q", {}, mention.text), badge("decision", mention.decision)),
    html("p", { class: "muted small" }, grounds.filter(Boolean).join(" · ")),
    html("ol", {}, ...candidates.map((candidate) => drawCandidate(domain, mention, candidate, labels.get(candidate.id)))),
    candidates.length >= mostListed &&
      html("p", { class: "cut muted small" }, unlisted > 0 ? say("moreInDoubt", unlisted) : say("listedAtMost", mostListed)));
}

/**
 * Labels each candidate that shares its name. A label is the id until the graph has told them apart, and stays so if it cannot.
 * @param {Domain} domain
 * @param {Candidate[]} candidates
 */
export function namesakeLabels(domain, candidates) {
  const namesakes = candidates.filter((one) => candidates.some((other) => other !== one && other.name === one.name));
  const labels = new Map(namesakes.map(({ id }) => [id, html("span", { class: "telling small" }, id)]));
  if (labels.size === 0) return labels;
  tellApart([...labels.keys()]).then((told) => {
    const texts = told.map(({ details }) => details.map((detail) => wordDetail(domain, detail)).join(", "));
    told.forEach(({ id }, i) => {
      const label = labels.get(id);
      const alike = texts.indexOf(texts[i]) !== texts.lastIndexOf(texts[i]);
      if (label) fill(label, [texts[i], alike && id].filter(Boolean).join(", "));
    });
  }, () => {});
  return labels;
}

/**
 * @param {Domain} domain
 * @param {Detail} detail
 */
function wordDetail({ types }, { about, type, property, value }) {
  if (about === "type") return termOf(types, type);
  return `${property ? termOf(types.find(({ name }) => name === type)?.attributes, property) : termOf(types, type)} ${value}`;
}

/**
 * @param {Domain} domain
 * @param {Mention} mention
 * @param {Candidate} candidate
 * @param {HTMLElement} [label] What tells it from its namesakes.
 */
function drawCandidate(domain, mention, candidate, label) {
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
    label,
    track(
      stretch("bar", 0, candidate.score),
      best >= domain.floor && stretch("margin", Math.max(0, best - domain.margin), best),
      stretch("floor", domain.floor, domain.floor)),
    html("p", { class: "muted small" },
      [candidate.matched && candidate.matched !== candidate.name && say("matched", candidate.matched), ...parts].filter(Boolean).join(" · ")));
}
