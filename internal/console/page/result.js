// Draws one result: a figure, a bar chart or a table, with its Cypher and its rows on request.

import { columnsOf, downloadGroups, downloadRows } from "./csv.js";
import { button, html } from "./dom.js";
import { formatNumber, formatSigns, say, termOf } from "./language.js";
import { attempt } from "./notice.js";
import { badge, stretch, table, track } from "./widgets.js";

/** @import { Cell, Domain, EntityType, Group, Response, Result, Row } from "../wire.js" */

/**
 * @param {Domain} domain
 * @param {Response} response
 * @param {number} index Which of the response's results.
 */
export function drawResult(domain, response, index) {
  const result = response.results[index];
  const bars = barsOf(result);
  const hasRows = result.rows.length > 0;
  const listed = hasRows && bars.length === 0 && result.shape !== "figure";
  const rows = hasRows && drawRows(result, domain.types.find((type) => type.name === result.type));
  const cypher = html("pre", { class: "cypher" }, result.cypher, "\n\n", JSON.stringify(result.parameters, null, 2));
  const failure = html("div", { role: "alert" });
  const download = button(say("downloadRows"), { class: "link download" }, async () => {
    if (download.ariaBusy) return;
    download.ariaBusy = "true";
    await attempt(failure, () => downloadRows(response, index));
    download.ariaBusy = null;
  });

  return html("section", { class: "result" },
    html("p", { class: "caption muted small", lang: response.language }, result.caption || termOf(domain.types, result.type)),
    bars.length > 0 ? drawChart(bars, result.groups.length > 0 ? result.unit : null) : !listed && drawFigure(result),
    listed && rows,
    html("div", { class: "tools" },
      rows && !listed && disclose(say("rows"), "show-rows", rows),
      disclose("Cypher", "show-cypher", cypher),
      hasRows && download,
      result.groups.length > 0 && button(say("downloadGroups"), { class: "link" }, () => downloadGroups(result))),
    !listed && rows,
    cypher,
    failure);
}

/** @param {Result} result */
function drawFigure({ value, unit, threshold }) {
  return html("p", { class: "figure" },
    html("strong", {}, formatCell(value)),
    unit && html("span", { class: "muted" }, unit),
    threshold && html("span", { class: "muted small" }, `${formatSigns(threshold.op)} ${formatNumber(threshold.value)}`),
    threshold && threshold.met !== null && badge("threshold", threshold.met ? "met" : "unmet"));
}

/**
 * A grouping is drawn as bars, and so is a ranking of several rows by a number.
 * @param {Result} result
 * @returns {Group[]}
 */
function barsOf({ groups, rows, more }) {
  const ranked = groups.length === 0 && rows.length > 1 && !more && rows.every((row) => typeof row.metric === "number");
  return ranked ? rows.map((row) => ({ key: String(row.name), entity: String(row.id), value: row.metric ?? null })) : groups;
}

/** A longer chart is not read, and slows the page. The download has every group. */
const mostBars = 200;

/**
 * @param {Group[]} groups
 * @param {string | null} unit
 */
function drawChart(groups, unit) {
  const shown = groups.slice(0, mostBars);
  const values = shown.map((group) => (typeof group.value === "number" ? group.value : 0));
  const low = Math.min(0, ...values);
  const range = Math.max(0, ...values) - low || 1;
  const hasNamesake = (/** @type {Group} */ group) => shown.some((other) => other !== group && other.key === group.key);
  const bars = shown.map((group, i) => html("li", {},
    html("span", { class: "key" }, group.key || say("noValue"),
      group.entity && hasNamesake(group) && html("span", { class: "muted" }, ` ${group.entity}`)),
    track(stretch("bar", -low / range, (values[i] - low) / range)),
    html("span", { class: "number" }, formatCell(group.value), unit && html("span", { class: "muted" }, ` ${unit}`))));
  return html("div", {},
    html("ul", { class: "chart" }, ...bars),
    groups.length > shown.length && html("p", { class: "muted small" }, say("firstOnly", shown.length)));
}

/** A stored number is shown whole; only a computed one is rounded. */
const storedDecimals = 12;

/**
 * @param {Result} result
 * @param {EntityType | undefined} type
 */
function drawRows({ rows, more }, type) {
  // An id only repeats the name, except between namesakes.
  const namesakes = new Set(rows.map((row) => row.name)).size < rows.length;
  const names = columnsOf(rows).filter((name) => name !== "id" || namesakes);
  const columns = names.map((name) => ({
    title: titleOf(name, type),
    numeric: rows.some((row) => typeof row[name] === "number"),
  }));
  const years = new Set(names.filter((name) => name !== "metric" && rows.every((row) => mayBeYear(row[name]))));
  const cellOf = (/** @type {Row} */ row, /** @type {string} */ name) =>
    (years.has(name) ? String(row[name] ?? "–") : formatCell(row[name], name === "metric" ? undefined : storedDecimals));
  return html("div", { class: "rows" },
    table(columns, rows.map((row) => names.map((name) => cellOf(row, name)))),
    more && html("p", { class: "muted small" }, say("firstOnly", rows.length)));
}

/**
 * A column of nothing but years gets no commas.
 * @param {Cell | undefined} cell
 */
function mayBeYear(cell) {
  return cell === undefined || (Number.isInteger(cell) && Number(cell) >= 1500 && Number(cell) < 2100);
}

/**
 * @param {string} column
 * @param {EntityType | undefined} type
 */
function titleOf(column, type) {
  if (column === "name" && type) return termOf([type], type.name);
  if (column === "metric") return say("metric");
  const attribute = type?.attributes.find(({ name }) => name === column);
  if (!attribute && column === type?.time) return say("time");
  return termOf(type?.attributes, column) + (attribute?.unit ? ` (${attribute.unit})` : "");
}

const timestamp = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;

/**
 * @param {Cell | undefined} cell
 * @param {number} [decimals]
 */
function formatCell(cell, decimals) {
  if (typeof cell === "number") return formatNumber(cell, decimals);
  return String(cell ?? "–").replace(timestamp, (_, day, time) => (time === "00:00" ? day : `${day} ${time}`));
}

/**
 * Hides some content, and returns the button that shows it.
 * @param {string} label
 * @param {string} className
 * @param {HTMLElement} content
 */
function disclose(label, className, content) {
  content.hidden = true;
  const toggle = button(label, { class: `link ${className}`, "aria-expanded": "false" }, () => {
    content.hidden = !content.hidden;
    toggle.ariaExpanded = String(!content.hidden);
    content.scrollIntoView({ block: "nearest" });
  });
  return toggle;
}
