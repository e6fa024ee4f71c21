// Draws one result: a figure, a bar chart or a table, with its Cypher and its rows on request.

import { columnsOf, downloadGroups, downloadRows, downloadTable } from "./csv.js";
import { button, html } from "./dom.js";
import { formatNumber, formatSigns, say, termOf } from "./language.js";
import { attempt } from "./notice.js";
import { badge, stretch, table, track } from "./widgets.js";

/** @import { Cell, Domain, EntityType, Group, Response, Result, Row, Table } from "../wire.js" */

/**
 * @param {Domain} domain
 * @param {Response} response
 * @param {number} index Which of the response's results.
 */
export function drawResult(domain, response, index) {
  const result = response.results[index];
  const type = domain.types.find(({ name }) => name === result.type);
  const tabled = result.table && needsTable(result, result.table, type) ? result.table : null;
  const bars = barsOf(result);
  const hasRows = result.rows.length > 0;
  const listed = hasRows && bars.length === 0 && result.shape !== "figure";
  const rows = hasRows && drawRows(result, type);
  const [statement, parameters] = tabled ? [result.table_cypher, result.table_parameters] : [result.cypher, result.parameters];
  const cypher = html("pre", { class: "cypher" }, statement, "\n\n", JSON.stringify(parameters, null, 2));
  const failure = html("div", { role: "alert" });
  const download = button(say("downloadRows"), { class: "link download" }, async () => {
    if (download.ariaBusy) return;
    download.ariaBusy = "true";
    await attempt(failure, () => (tabled ? downloadTable : downloadRows)(response, index));
    download.ariaBusy = null;
  });

  const caption = html("p", { class: "caption muted small", lang: response.language }, result.caption || termOf(domain.types, result.type));
  if (tabled) {
    return html("section", { class: "result" },
      caption, drawTable(tabled), html("div", { class: "tools" }, disclose("Cypher", "show-cypher", cypher), download), cypher, failure);
  }
  return html("section", { class: "result" },
    caption,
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

/**
 * Whether a result's table says something that its figure, rows and groups do not.
 * @param {Result} result
 * @param {Table} table
 * @param {EntityType | undefined} type
 */
function needsTable({ shape, rows, groups }, table, type) {
  const columns = table.columns.filter(({ kind }) => kind !== "key");
  if (table.rows.length === 0) return false;
  if (columns.some(({ kind }) => kind === "fraction")) return true;
  if (groups.length > 0) return columns.length > 2 || table.more && groups.length === table.rows.length;
  if (shape === "figure") return columns.length > 1 || typeof table.rows[0][0] === "string";
  const held = [type?.name, type?.time, ...(type?.attributes ?? []).map(({ name }) => name)];
  const others = columns.filter(({ name }) => !held.includes(name));
  const metrics = others.length === 1 && others[0].kind === "number" && rows.some((row) => "metric" in row) ? 1 : 0;
  return rows.length !== table.rows.length || others.length > metrics;
}

/** @param {Table} shown */
function drawTable({ columns, rows, more }) {
  const countOf = (/** @type {number} */ at) => new Set(rows.map((row) => row[at])).size;
  // A key only repeats the name, except between namesakes.
  const places = [...columns.keys()].filter((at) => columns[at].kind !== "key" || countOf(at) > countOf(at - 1));
  const cells = places.map((at) => {
    const years = columns[at].unit === null && rows.every((row) => mayBeYear(row[at] ?? undefined));
    return rows.map(({ [at]: cell }) => {
      if (typeof cell === "number" && columns[at].kind === "fraction") return `${formatNumber(100 * cell)}%`;
      return years ? String(cell ?? "–") : formatCell(cell, columns[at].name.includes("(") ? undefined : storedDecimals);
    });
  });
  const titles = places.map((at) => columns[at]).map(({ label, unit, kind }) =>
    ({ title: label + (unit ? ` (${unit})` : ""), numeric: kind === "number" || kind === "fraction" }));
  return html("div", { class: "rows" },
    table(titles, rows.map((_, i) => cells.map((column) => column[i]))),
    more && html("p", { class: "muted small" }, say("firstOnly", rows.length)));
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
