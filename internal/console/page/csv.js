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
 * @param {Response} response
 * @param {number} index Which of the response's results.
 */
export async function downloadRows(response, index) {
  const result = response.results[index];
  let { rows, more } = result;
  if (more) rows = []; // The graph may have changed since the turn, so its page is not mixed with later ones.
  while (more) {
    const page = (await getResults(response.conversation_id, response.turn, rows.length, pageSize))[index];
    rows = rows.concat(page.rows);
    more = page.more;
  }
  const columns = columnsOf(rows);
  saveTable(`${result.type}.csv`, [columns, ...rows.map((row) => columns.map((column) => row[column]))]);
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
