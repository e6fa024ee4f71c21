// Turns a table of two groupings and one figure into a cross-table.

import { placesOf, titleOf, writerOf } from "./cells.js";
import { compare } from "./rows.js";

/** @import { Cell, Table } from "../wire.js" */

/** A wider table is harder to read than the flat one. */
const mostAcross = 24;

/**
 * The grouping with fewer values goes across. Returns null if even that has too many.
 * @param {Table} table
 * @returns {Table | null}
 */
export function crossOf(table) {
  const [one, other, figureAt] = placesOf(table);
  const [down, across] = [groupingOf(table, one), groupingOf(table, other)].sort((a, b) => b.keys.length - a.keys.length);
  if (across.keys.length > mostAcross) return null;
  const figure = table.columns[figureAt];
  /** @type {Cell[][]} */
  const rows = down.labels.map((label) => [label, ...across.keys.map(() => null)]);
  for (const row of table.rows) rows[down.indexOf(row)][1 + across.indexOf(row)] = row[figureAt];
  const corner = `${titleOf(down.column)} / ${titleOf(across.column)}`;
  return {
    columns: [{ name: "", label: corner, kind: "text", unit: null }, ...across.labels.map((label) => ({ ...figure, label, unit: null }))],
    rows,
    more: false,
  };
}

/**
 * The distinct values of one grouping, in order. Entities are told apart by their keys.
 * @param {Table} table
 * @param {number} at
 */
function groupingOf(table, at) {
  const column = table.columns[at];
  const keyAt = table.columns[at + 1].kind === "key" ? at + 1 : at;
  const samples = [...new Map(table.rows.map((row) => [row[keyAt], row])).values()].sort((a, b) => compare(column, a[at], b[at]));
  const keys = samples.map((row) => row[keyAt]);
  const indexes = new Map(keys.map((key, i) => [key, i]));
  return { column, keys, labels: samples.map(writerOf(table, at)), indexOf: (/** @type {Cell[]} */ row) => indexes.get(row[keyAt]) ?? 0 };
}
