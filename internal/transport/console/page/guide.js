// The pane that shows a newcomer what there is to ask about, in the domain's own words.

import { formatCell } from "./cells.js";
import { byId, decisiveButton, fill, html } from "./dom.js";
import { formatNumber, language, nameOf, say, termOf } from "./language.js";
import { block, drawEntries } from "./widgets.js";

/** @import { Attribute, Domain, EntityType, Named } from "../wire.js" */
/** @typedef {[term: string, meaning: string]} Entry */

/** How many of an attribute's values are listed. */
const mostValues = 12;

/**
 * @param {Domain} domain
 * @param {(text: string) => unknown} ask
 */
export function drawGuide(domain, ask) {
  const words = businessWords(domain);
  const requests = domain.intents.filter(({ terms }) => Object.keys(terms).length > 0);
  fill(byId("guide", HTMLElement),
    block(say("examples"), "examples", html("div", { class: "buttons" }, ...drawExamples(domain, ask))),
    block(say("types"), "types", ...domain.types.map((type) => drawType(domain, type))),
    words.length > 0 && block(say("businessWords"), "words", drawEntries(words)),
    requests.length > 0 && block(say("requests"), "requests", html("p", {}, requests.map((intent) => termOf([intent], intent.name)).join(" · "))));
}

/**
 * @param {Domain} domain
 * @param {(text: string) => unknown} ask
 */
export function drawExamples({ examples }, ask) {
  const offered = [examples[language()], ...Object.values(examples)].find((list) => list?.length) ?? [];
  return offered.map((text) => decisiveButton(text, { class: "example" }, () => ask(text)));
}

/** @param {Named} named */
const allTerms = (named) => named.terms[language()]?.join(", ") || termOf([named], named.name);

/**
 * @param {Domain} domain
 * @param {EntityType} type
 */
function drawType(domain, type) {
  const relations = domain.relations.filter(({ from, to }) => from === type.name || to === type.name);
  const times = type.other_fields.filter(({ name }) => name === type.time);
  return html("details", { open: domain.types.length <= 3 },
    html("summary", {}, html("strong", {}, allTerms(type)), " ", html("span", { class: "muted small" }, formatNumber(type.count))),
    drawEntries([
      [say("suchAs"), type.samples.join(" · ")],
      ...[...type.attributes, ...times].map(attributeEntry),
      ...relations.flatMap((relation) => /** @type {Entry[]} */ ([
        [allTerms(relation), `${termOf(domain.types, relation.from)} → ${termOf(domain.types, relation.to)}`],
        ...relation.attributes.map(attributeEntry),
      ])),
    ]));
}

/**
 * @param {Attribute} attribute
 * @returns {Entry}
 */
function attributeEntry(attribute) {
  const { name, kind, unit, samples, values, complete } = attribute;
  const shown = samples.slice(0, mostValues).map((sample) => {
    const term = values.find((value) => value.name === sample)?.terms[language()]?.[0];
    return term && term !== sample ? `${term} (${sample})` : formatCell({ name, label: name, kind, unit: null }, unit && Number(sample) || sample);
  });
  const whole = complete && samples.length <= mostValues;
  return [allTerms(attribute) + (unit ? ` (${unit})` : ""), shown.join(" · ") + (shown.length === 0 ? "–" : whole ? "" : " · …")];
}

/**
 * Each word that the domain defines, with its definition.
 * @param {Domain} domain
 * @returns {Entry[]}
 */
function businessWords({ types, concepts, measures, thresholds }) {
  const fieldOf = (/** @type {string} */ type, /** @type {string} */ field) => termOf(types.find(({ name }) => name === type)?.attributes, field);
  const setOf = (/** @type {{ type: string, concept?: string }} */ { type, concept }) => `${concept ? `${termOf(concepts, concept)} ` : ""}${termOf(types, type)}`;
  const spoken = (/** @type {Named} */ { terms }) => Object.keys(terms).length > 0;
  /** @type {(named: Named, meaning: string) => Entry} */
  const entry = (named, meaning) => [allTerms(named), meaning];
  return [
    ...concepts.map((concept) => entry(concept, `${termOf(types, concept.type)}: ${
      Object.entries(concept.where).map(([field, values]) => `${fieldOf(concept.type, field)} = ${values.join(" / ")}`).join(", ")}`)),
    ...measures.filter(spoken).map((measure) => {
      const figure = /** @type {const} */ (["sum", "average", "min", "max", "median"]).find((name) => measure[name]);
      if (measure.dividend) return entry(measure, `${termOf(measures, measure.dividend)} ÷ ${termOf(measures, measure.divisor ?? "")}`);
      return entry(measure, `${setOf(measure)}: ${figure ? `${fieldOf(measure.type, measure[figure] ?? "")} (${nameOf("figure", figure)})` : nameOf("figure", "count")}`);
    }),
    ...thresholds.filter(spoken).map((threshold) => entry(threshold, `${setOf(threshold)}: ${
      threshold.attribute ? fieldOf(threshold.type, threshold.attribute) : nameOf("figure", "count")}, ${
      say(threshold.standard ? "standardBound" : "suggestedBound", threshold.bound)}`)),
  ];
}
