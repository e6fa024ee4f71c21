// The pane that shows how well the service's questions work.

import { getStats } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { formatMoment, formatNumber, nameOf, say } from "./language.js";
import { attempt } from "./notice.js";
import { block, table } from "./widgets.js";

/** @import { Measure, Share, Stats } from "../wire.js" */

/** @type {Measure[]} */
const measures = ["one_answer", "asked_again", "mattered", "corrected", "completed"];

export function openQuality() {
  return attempt(byId("quality-notice", HTMLElement), async () => {
    const stats = await getStats();
    fill(byId("computed", HTMLElement), say("computedAt", formatMoment(Date.now(), "medium")));
    fill(byId("measures", HTMLElement), drawOverall(stats), drawKinds(stats), drawNames(stats));
  });
}

/**
 * A share always comes with its counts, and a share of nothing is not shown as 0%.
 * @param {Share} share
 */
function drawShare({ count, of, share }) {
  return html("span", { class: "share" },
    html("strong", {}, of > 0 ? `${formatNumber(Math.round(1000 * share) / 10)}%` : "–"), " ",
    html("span", { class: "muted small" }, `${formatNumber(count)}/${formatNumber(of)}`));
}

/** @param {Stats} stats */
function drawOverall(stats) {
  return block(say("measures"), "overall",
    html("p", { class: "muted small" }, say("totals", stats.conversations, stats.turns, stats.requests, stats.all.questions)),
    html("ul", { class: "tiles" }, ...measures.map((measure) => html("li", { "data-measure": measure },
      html("h3", {}, nameOf("measure", measure)),
      drawShare(stats.all[measure]),
      html("p", { class: "muted small" }, nameOf("meaning", measure))))),
    html("p", { class: "small" }, `${say("completedUnasked")} `, drawShare(stats.completed_without_question)),
    html("p", { class: "muted small completion" }, say("completedActions")));
}

/** @param {Stats} stats */
function drawKinds(stats) {
  const figures = [say("questions"), ...measures.map((measure) => nameOf("measure", measure))];
  const kinds = Object.entries(stats.by_kind).sort(([, a], [, b]) => b.questions - a.questions);
  return block(say("byKind"), "kinds", table(
    [{ title: say("kind") }, ...figures.map((title) => ({ title, numeric: true }))],
    kinds.map(([kind, quality]) =>
      [nameOf("kind", kind), formatNumber(quality.questions), ...measures.map((measure) => drawShare(quality[measure]))])));
}

/** @param {Stats} stats */
function drawNames({ names }) {
  const columns = [{ title: say("typedName") }, { title: say("fallbacks"), numeric: true }, { title: say("questions"), numeric: true }];
  return block(say("troubleNames"), "trouble",
    html("p", { class: "muted small" }, say(names.length > 0 ? "troubleAdvice" : "noTrouble")),
    names.length > 0 && table(columns, names.map((name) => [name.text, formatNumber(name.fallbacks), formatNumber(name.questions)])));
}
