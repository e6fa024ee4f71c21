// Saves a result as a file that a spreadsheet opens safely.

import { getResults } from "./api.js";
import { html } from "./dom.js";

/** @import { Cell, Response, Result, Row } from "../wire.js" */

/** The most rows that the service gives at once. */
const pageSize = 10_000;
/** Without it, Excel reads the file in the machine's own code page. */
const byteOrderMark = "\uFEFF";
const formulaStart = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/**
 * Every column that any row has, the id and the name first.
 * @param {Row[]} rows
 */
export function columnsOf(rows) {
  return [...new Set(["id", "name", ...rows.flatMap((row) => Object.keys(row))])];
}

/**
 * Fetches every page of a result. Nothing is saved unless all of them came.
 * @template T
 * @param {Response} response
 * @param {number} index Which of the response's results.
 * @param {(result: Result) => { rows: T[], more: boolean }} pageOf
 */
async function allRows(response, index, pageOf) {
  let { rows, more } = pageOf(response.results[index]);
  if (more) rows = []; // The graph may have changed since the turn, so its page is not mixed with later ones.
  while (more) {
    const page = pageOf((await getResults(response.conversation_id, response.turn, rows.length, pageSize))[index]);
    rows = rows.concat(page.rows);
    more = page.more;
  }
  return rows;
}

/**
 * @param {Response} response
 * @param {number} index Which of the response's results.
 */
export async function downloadRows(response, index) {
  const rows = await allRows(response, index, (result) => result);
  const columns = columnsOf(rows);
  saveTable(`${response.results[index].type}.csv`, [columns, ...rows.map((row) => columns.map((column) => row[column]))]);
}

/**
 * @param {Response} response
 * @param {number} index Which of the response's results.
 */
export async function downloadTable(response, index) {
  const { type, table } = response.results[index];
  const rows = await allRows(response, index, (result) => result.table ?? { rows: [], more: false });
  saveTable(`${type}.csv`, [(table?.columns ?? []).map(({ label }) => label), ...rows]);
}

/** @param {Result} result */
export function downloadGroups(result) {
  saveTable(`${result.type}-groups.csv`, [["key", "value"], ...result.groups.map((group) => [group.key, group.value])]);
}

/**
 * Text is always quoted, so that it stays one cell whatever separator the spreadsheet expects.
 * @param {Cell | undefined} cell
 */
function encode(cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  return `"${formulaStart.test(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}

/**
 * @param {string} name
 * @param {(Cell | undefined)[][]} rows
 */
function saveTable(name, rows) {
  const text = rows.map((cells) => `${cells.map(encode).join(",")}\r\n`).join("");
  const href = URL.createObjectURL(new Blob([byteOrderMark, text], { type: "text/csv;charset=utf-8" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
