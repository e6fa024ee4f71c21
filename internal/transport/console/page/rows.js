// One table of a result: the rows that the turn brought, and as many more as are asked for.

import { getResults } from "./api.js";

/** @import { Cell, Column, Response, Result, Table } from "../wire.js" */

/** The fewest rows worth a call, and the most that the service gives at once. */
const fewestRead = 200;
export const mostRead = 10_000;

const collator = new Intl.Collator(undefined, { numeric: true });

export class Rows {
  #read;
  /** Whether the rows are still those of the turn. */
  #stored = true;
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();

  /**
   * @param {Table} table
   * @param {(offset: number, limit: number) => Promise<Table>} [read] Is needed only if the table has more.
   */
  constructor(table, read) {
    this.table = table;
    this.#read = read;
  }

  /**
   * @param {Response} response
   * @param {number} index Which of the response's results.
   * @param {(result: Result) => Table} tableOf
   */
  static of({ conversation_id, turn, results }, index, tableOf) {
    return new Rows(tableOf(results[index]), async (offset, limit) => tableOf((await getResults(conversation_id, turn, offset, limit))[index]));
  }

  /**
   * Reads until it holds a number of rows, or all. Those of the turn are not mixed with later ones, since the graph may have changed.
   * @param {number} count
   */
  reach(count) {
    const done = this.#reading.then(async () => {
      while (this.#read && this.table.more && this.table.rows.length < count) {
        const held = this.#stored ? [] : this.table.rows;
        const { rows, more } = await this.#read(held.length, Math.min(Math.max(count - held.length, fewestRead), mostRead));
        this.table = { ...this.table, rows: held.concat(rows), more };
        this.#stored = false;
      }
    });
    this.#reading = done.catch(() => {}); // The caller reports it.
    return done;
  }

  /**
   * Sorts all rows, not only those in hand. Rows with no value come last either way.
   * @param {number} at
   * @param {boolean} descending
   */
  async sort(at, descending) {
    await this.reach(Infinity);
    const column = this.table.columns[at];
    const rows = this.table.rows.toSorted(({ [at]: a }, { [at]: b }) =>
      (a === null || b === null ? Number(a === null) - Number(b === null) : compare(column, a, b) * (descending ? -1 : 1)));
    this.table = { ...this.table, rows };
  }
}

/**
 * @param {Column} column
 * @param {Cell} a
 * @param {Cell} b
 */
export function compare({ kind }, a, b) {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return kind === "date" ? Date.parse(String(a)) - Date.parse(String(b)) : collator.compare(String(a), String(b));
}
