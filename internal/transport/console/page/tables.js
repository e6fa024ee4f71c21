// The two tables of a result: its answer, and the entities that a figure was taken over.

import { say, termOf } from "./language.js";

/** @import { Column, Domain, Result, Table } from "../wire.js" */

/** @type {(label: string, kind: string, unit?: string | null) => Column} */
const column = (label, kind, unit = null) => ({ name: label, label, kind, unit });

/**
 * Returns what reads the answer from each page of a result. A turn that an older version stored has no table.
 * @param {Domain} domain
 * @param {Result} first
 * @returns {(page: Result) => Table}
 */
export function answerOf(domain, first) {
  if (first.table) {
    const columns = first.table.columns.map((shown) =>
      ({ ...shown, computed: /^count\b|[(/]/.test(shown.name) || domain.measures.some(({ name }) => name === shown.name) }));
    return ({ table }) => ({ rows: [], more: false, ...table, columns });
  }
  if (first.shape !== "figure") return (page) => membersOf(domain, page);
  const figure = { ...column(say("metric"), "number", first.unit), computed: true };
  return () => (first.groups.length > 0
    ? { columns: [column("", "text"), figure], rows: first.groups.map(({ key, value }) => [key, value]), more: false }
    : { columns: [figure], rows: [[first.value]], more: false });
}

/**
 * @param {Domain} domain
 * @param {Result} result
 * @returns {Table}
 */
export function membersOf(domain, { type: name, rows, more }) {
  const type = domain.types.find((known) => known.name === name);
  const fields = [...type?.attributes ?? [], ...type?.other_fields.filter((field) => field.name === type.time) ?? []];
  const word = termOf(domain.types, name);
  return {
    columns: [column(word, "name"), column(say("idOf", word), "key"), ...fields.map((field) => column(termOf(fields, field.name), field.kind, field.unit))],
    // An attribute whose name the row itself uses has an underscore after it.
    rows: rows.map((row) =>
      [row.name, String(row.id).slice(name.length + 1), ...fields.map((field) => row[`${field.name}_`] ?? row[field.name])].map((cell) => cell ?? null)),
    more,
  };
}
