// Saves a table as a file that a spreadsheet opens safely.

import { timestamp, titleOf } from "./cells.js";
import { html } from "./dom.js";

/** @import { Cell, Column } from "../wire.js" */
/** @import { Rows } from "./rows.js" */

/** Without it, Excel reads the file in the machine's own code page. */
const byteOrderMark = "\uFEFF";
const formulaStart = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/**
 * Nothing is saved unless every row came. A column of keys is left out where it only repeats the names.
 * @param {string} name
 * @param {Rows} source
 */
export async function download(name, source) {
  await source.reach(Infinity);
  const { columns, rows } = source.table;
  const places = [...columns.keys()].filter((at) => columns[at].kind !== "key" || rows.some((row) => row[at] !== row[at - 1]));
  const cells = rows.map((row) => row.map((cell, at) => plainTime(columns[at], cell)));
  const text = [columns.map(titleOf), ...cells].map((row) => `${places.map((at) => encode(row[at])).join(",")}\r\n`).join("");
  const href = URL.createObjectURL(new Blob([byteOrderMark, text], { type: "text/csv;charset=utf-8" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A spreadsheet takes a time with a "T" or a zone for text. Without them it is in the domain's zone, as on the page.
 * @param {Column} column
 * @param {Cell} cell
 */
function plainTime({ kind }, cell) {
  return kind === "date" && typeof cell === "string" ? cell.replace(timestamp, "$1 $2:$3").replace(/ 00:00:00$/, "") : cell;
}

/**
 * Text is always quoted, so that it stays one cell whatever separator the spreadsheet expects.
 * @param {Cell} cell
 */
function encode(cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  return `"${formulaStart.test(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}
