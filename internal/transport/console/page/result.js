// Draws one result from its table, in the form that suits its columns, with its Cypher and a download.

import { formatCell, holdsYears, isNumeric, placesOf, titleOf } from "./cells.js";
import { crossOf } from "./cross.js";
import { download } from "./csv.js";
import { button, fill, html } from "./dom.js";
import { drawGrid } from "./grid.js";
import { formatNumber, formatSigns, say, termOf } from "./language.js";
import { drawLine } from "./line.js";
import { attempt } from "./notice.js";
import { mostRead, Rows } from "./rows.js";
import { answerOf, membersOf } from "./tables.js";
import { badge, disclose } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Domain, Response, Result, Table } from "../wire.js" */

/**
 * @param {Domain} domain
 * @param {Response} response
 * @param {number} index Which of the response's results.
 */
export function drawResult(domain, response, index) {
  const result = response.results[index];
  const answer = Rows.of(response, index, answerOf(domain, result));
  const [statement, parameters] = result.table ? [result.table_cypher, result.table_parameters] : [result.cypher, result.parameters];
  const cypher = html("pre", { class: "cypher" }, statement, "\n\n", JSON.stringify(parameters, null, 2));
  const failure = html("div", { role: "alert" });
  const downloadButton = (/** @type {string} */ label, /** @type {Rows} */ rows) => {
    const link = button(label, { class: "link download" }, async () => {
      if (link.ariaBusy) return;
      link.ariaBusy = "true";
      await attempt(failure, () => download(`${result.type}.csv`, rows));
      link.ariaBusy = null;
    });
    return link;
  };

  const drawing = html("div", { class: "drawing" }, ...drawAnswer(result, answer));
  if (answer.table.more && (timeOf(result, answer.table) !== undefined || isCross(result, answer.table))) {
    attempt(failure, () => answer.reach(mostRead).then(() => fill(drawing, ...drawAnswer(result, answer))));
  }
  const members = result.shape === "figure" && result.rows.length > 0 && Rows.of(response, index, (page) => membersOf(domain, page));
  const counted = members && html("div", { class: "members" }, drawGrid(members), downloadButton(say("downloadRows"), members));
  return html("section", { class: "result" },
    html("p", { class: "caption muted small", lang: response.language }, result.caption || termOf(domain.types, result.type)),
    drawing,
    html("div", { class: "tools" },
      counted && disclose(say("rows"), "show-rows", counted),
      disclose("Cypher", "show-cypher", cypher),
      answer.table.rows.length > 0 && downloadButton(say("download"), answer)),
    counted, cypher, failure);
}

/**
 * A line and a cross-table are drawn only of a whole table, since a part would mislead.
 * @param {Result} result
 * @param {Rows} answer
 * @returns {Child[]}
 */
function drawAnswer(result, answer) {
  const { table } = answer;
  if (table.rows.length === 0) return [html("p", { class: "muted" }, say("noRows"))];
  if (result.shape === "figure" && table.rows.length === 1 && groupingsOf(result) === 0 && !table.columns.some(({ kind }) => kind === "key")) {
    return drawFigures(result, table);
  }
  const figures = figuresOf(result, table);
  const cross = !table.more && isCross(result, table) && crossOf(table);
  if (cross) return [html("p", { class: "small" }, titleOf(table.columns[figures[0]])), drawGrid(new Rows(cross))];

  const timeAt = timeOf(result, table);
  const lines = timeAt === undefined || table.more ? [] : figures.map((at) => drawLine(table, timeAt, at)).filter(Boolean);
  const compared = groupingsOf(result) > 0 || Boolean(result.query?.order);
  const barred = compared && lines.length === 0 && figures.length === 1 && table.rows.length > 1;
  return [...lines, drawGrid(answer, barred ? figures[0] : undefined)];
}

/** @param {Result} result */
function groupingsOf({ query, groups }) {
  return query?.group_by?.length ?? Math.min(groups.length, 1);
}

/**
 * The columns that hold an amount of something.
 * @param {Result} result
 * @param {Table} table
 */
function figuresOf(result, table) {
  return placesOf(table).slice(groupingsOf(result)).filter((at) => isNumeric(table.columns[at]) && !holdsYears(table, at));
}

/**
 * The top few of two groupings would leave a cross-table mostly empty.
 * @param {Result} result
 * @param {Table} table
 */
function isCross(result, table) {
  return groupingsOf(result) === 2 && placesOf(table).length === 3 && figuresOf(result, table).length === 1 && !result.query?.top;
}

/**
 * The column of times, if the table is a series: nothing but its time and its figures differs from row to row, and it is no ranking.
 * @param {Result} result
 * @param {Table} table
 */
function timeOf(result, table) {
  const { columns, rows } = table;
  const figures = figuresOf(result, table);
  const [at, ...others] = [...columns.keys()].filter((i) => !figures.includes(i) && rows.some((row) => row[i] !== rows[0][i]));
  const ranked = result.query?.order?.some(({ figure, measure, field }) => figure || measure || figures.some((i) => columns[i].name === field));
  const timed = ["bucket", "date"].includes(columns[at]?.kind) && new Set(rows.map((row) => row[at])).size === rows.length;
  return timed && others.length === 0 && figures.length > 0 && !ranked ? at : undefined;
}

/**
 * The caption says what a single figure is; each of several needs its label.
 * @param {Result} result
 * @param {Table} table
 */
function drawFigures({ threshold }, { columns, rows: [row] }) {
  return columns.map((column, at) => html("p", { class: "figure" },
    columns.length > 1 && html("span", { class: "label small" }, column.label),
    html("strong", {}, formatCell(column, row[at])),
    column.unit && html("span", { class: "muted" }, column.unit),
    ...(threshold && columns.length === 1 ? [
      html("span", { class: "muted small" }, `${formatSigns(threshold.op)} ${formatNumber(threshold.value)}`),
      threshold.met !== null && badge("threshold", threshold.met ? "met" : "unmet"),
    ] : [])));
}
