// Shows how a sentence was read: the question that was answered, in the domain's words, and the guesses that it rests on.

import { html } from "./dom.js";
import { formatSigns, nameOf, say, termOf } from "./language.js";
import { disclose, drawEntries } from "./widgets.js";

/** @import { Condition, Cost, Domain, Query, QueryColumn, Ranking, Result, Step } from "../wire.js" */
/** @import { Phrase } from "./language.js" */

/**
 * @param {Domain} domain
 * @param {Result} result
 */
export function drawReading(domain, { caption, query, costs }) {
  if (!query) return false;
  const words = new Outline(domain);
  const form = html("pre", { class: "cypher" }, JSON.stringify(query, null, 2));
  const assumed = costs.map((cost) => html("span", { class: "assumed" }, words.guess(cost), " ",
    html("span", { class: "muted small" }, `${nameOf("guess", cost.name)} ${(-cost.value).toFixed(3).replace("-", "−")}`)));
  return html("div", { class: "reading" },
    html("h3", {}, caption),
    drawEntries([...words.parts(query), /** @type {const} */ (["assumed", assumed.length > 0 ? assumed : [say("nothingAssumed")]])]
      .map(([title, values]) => [say(title), ...values])),
    disclose(say("asData"), "show-form", form), form);
}

/** @param {...(string | false | undefined)} parts */
const spaced = (...parts) => parts.filter(Boolean).join(" ");

/** Words the parts of a question. Each method takes the type that its part speaks of. */
class Outline {
  #domain;

  /** @param {Domain} domain */
  constructor(domain) {
    this.#domain = domain;
  }

  /**
   * @param {Query} query
   * @returns {[Phrase, string[]][]}
   */
  parts(query) {
    const { of: { type, where = [], rank }, show = [], group_by = [], having = [] } = query;
    return [
      ["readOf", [spaced(this.#step({ type, rank }), query.distinct && `(${say("distinct")})`, query.whether && `(${say("whether")})`)]],
      ["readWhere", where.map((condition) => this.#condition(type, condition))],
      ["readGroups", group_by.map((column) => this.#column(type, column))],
      ["readShow", show.map((column) => this.#column(type, column))],
      ["readHaving", having.map((condition) => this.#condition(type, condition))],
      ["readOrder", [this.#ranking(type, query)]],
    ];
  }

  /**
   * A meaning comes as "concept:open", "measure:sales", or "type relation:name.field=value" with any part left out.
   * @param {Cost} cost
   */
  guess({ word, meaning }) {
    const { types, relations, concepts, measures } = this.#domain;
    const [, type, kind, name, field, value] = /^([^ .:=]+(?![^ .=]))? ?(?:(\w+):([^.=]+))?(?:\.([^=]+))?(?:=(.*))?$/s.exec(meaning ?? "") ?? [];
    const taken = [type && termOf(types, type), name && termOf(kind === "concept" ? concepts : kind === "measure" ? measures : relations, name),
      field && this.#field(type, field), value].filter(Boolean).join(" · ") || meaning;
    return spaced(word !== null && `“${word}”`, taken !== null && `→ ${taken}`);
  }

  /**
   * @param {string | undefined} type
   * @param {string} field
   */
  #field(type, field) {
    const { types, relations } = this.#domain;
    const owners = [...types.filter(({ name }) => name === type), ...relations];
    return field === "*" ? say("allFields") : termOf(owners.flatMap(({ attributes }) => attributes), field);
  }

  /** @param {Step} step */
  #step({ relation, reverse, type, where = [], rank }) {
    const limits = [...where.map((condition) => this.#condition(type, condition)), rank && this.#ranking(type, rank)].filter(Boolean);
    const { types, relations } = this.#domain;
    // Between two types, the types say which way it goes.
    const backwards = reverse && relations.some(({ name, from, to }) => name === relation && from === to);
    return spaced(type && termOf(types, type), relation && say(backwards ? "backThrough" : "through", termOf(relations, relation)),
      limits.length > 0 && `(${limits.join(", ")})`);
  }

  /**
   * @param {string | undefined} type
   * @param {Ranking} ranking
   */
  #ranking(type, { order = [], skip, top, ties, per }) {
    return [
      ...order.map((key) => say(key.descending ? "highestFirst" : "lowestFirst", this.#column(type, key))),
      skip && say("skipping", skip), top && say("top", top), ties && say("withTies"),
      per && say("forEach", per.map((column) => this.#column(type, column)).join(", ")),
    ].filter(Boolean).join(", ");
  }

  /**
   * @param {string | undefined} type
   * @param {QueryColumn} column
   * @returns {string}
   */
  #column(type, { via = [], field, bucket, figure, measure, where, share, growth_from, minus, over }) {
    const all = (/** @type {Condition[]} */ conditions) => conditions.map((condition) => this.#condition(type, condition)).join(", ");
    const path = [...via.map((step) => this.#step(step)), field && this.#field(via.at(-1)?.type ?? type, field),
      bucket && nameOf("bucket", bucket), measure && termOf(this.#domain.measures, measure)].filter(Boolean).join(" › ") || this.#step({ type });
    const value = spaced(figure ? `${nameOf("figure", figure)}(${path})` : path, where && `[${all(where)}]`);
    const compared = growth_from ? say("growthOf", value, all(growth_from)) : share ? say("shareOf", value) : value;
    const difference = minus ? `(${compared} − ${this.#column(type, minus)})` : compared;
    return over ? `${difference} ÷ ${this.#column(type, over)}` : difference;
  }

  /**
   * @param {string | undefined} type
   * @param {Condition} condition
   * @returns {string}
   */
  #condition(type, { is, concept, during, has, only, not, any, all, compare }) {
    if (is) return spaced(is.text ? `“${is.text}”` : is.id, is.evidence && `(${is.evidence.join(", ")})`);
    if (concept) return termOf(this.#domain.concepts, concept);
    if (during) return spaced(during.field && `${this.#field(type, during.field)}:`, during.text || `${during.start ?? "…"} – ${during.end ?? "…"}`);
    if (has) return this.#step(has);
    if (only) return say("only", this.#step(only));
    if (not) return say("not", this.#condition(type, not));
    if (!compare) return `(${(any ?? all ?? []).map((part) => this.#condition(type, part)).join(` ${say(any ? "or" : "and")} `)})`;
    const { op, value, values, vague, other, to } = compare;
    const against = other ? this.#column(type, other)
      : to ? `(${this.parts(to).flatMap(([, texts]) => texts).filter(Boolean).join("; ")})`
      : vague ? `“${vague}”` : (values ?? [value]).join(", ");
    return spaced(this.#column(type, compare), formatSigns(nameOf("comparison", op ?? (vague ? ">=" : "="))), against);
  }
}
