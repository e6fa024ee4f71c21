// Writes the titles and cells of a table for people to read.

import { formatNumber } from "./language.js";

/** @import { Cell, Column, Table } from "../wire.js" */

/** A stored number is shown whole; only a computed one is rounded. */
const storedDecimals = 12;
/** Its groups are the day, the time to the minute, and the seconds. */
export const timestamp = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):(\d\d(?:\.\d+)?)(?:Z|[+-]\d\d:\d\d)$/;

/** @param {Column} column */
export const isNumeric = ({ kind }) => kind === "number" || kind === "fraction";

/** @param {Column} column */
export const titleOf = ({ label, unit }) => (unit ? `${label} (${unit})` : label);

/**
 * The columns that are shown. An entity's key has none of its own: it follows the name where that is needed.
 * @param {Table} table
 */
export const placesOf = ({ columns }) => [...columns.keys()].filter((at) => columns[at].kind !== "key");

/**
 * @param {Column} column
 * @param {Cell} cell
 */
export function formatCell({ kind, computed }, cell) {
  if (typeof cell !== "number") return String(cell ?? "–").replace(timestamp, (_, day, time) => (time === "00:00" ? day : `${day} ${time}`));
  return kind === "fraction" ? `${formatNumber(100 * cell, 1)}%` : formatNumber(cell, computed ? undefined : storedDecimals);
}

/**
 * Returns what writes one column of a row, which depends on the column's other cells.
 * @param {Table} table
 * @param {number} at
 * @returns {(row: Cell[]) => string}
 */
export function writerOf(table, at) {
  const column = table.columns[at];
  if (holdsYears(table, at)) return (row) => String(row[at] ?? "–");
  const repeated = table.columns[at + 1]?.kind === "key" ? namesakesOf(table, at) : new Set();
  return (row) => formatCell(column, row[at]) + (repeated.has(row[at]) ? ` (${row[at + 1]})` : "");
}

/**
 * A column of nothing but years gets no commas, and no bars.
 * @param {Table} table
 * @param {number} at
 */
export function holdsYears({ columns, rows }, at) {
  return !columns[at].computed && !columns[at].unit &&
    rows.every(({ [at]: cell }) => cell === null || (Number.isInteger(cell) && Number(cell) >= 1500 && Number(cell) < 2100));
}

/**
 * The names that go with more than one key.
 * @param {Table} table
 * @param {number} at
 */
function namesakesOf({ rows }, at) {
  const lastKeys = new Map(rows.map((row) => [row[at], row[at + 1]]));
  return new Set(rows.filter((row) => row[at + 1] !== lastKeys.get(row[at])).map((row) => row[at]));
}
