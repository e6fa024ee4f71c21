// Draws a table that can be paged and sorted, with a bar beside each figure of a grouping or a ranking.

import { isNumeric, placesOf, titleOf, writerOf } from "./cells.js";
import { button, fill, html } from "./dom.js";
import { say } from "./language.js";
import { attempt } from "./notice.js";
import { stretch, track } from "./widgets.js";

/** @import { Cell, Table } from "../wire.js" */
/** @import { Rows } from "./rows.js" */

const pageSize = 20;

/**
 * @param {Rows} rows
 * @param {number} [barred] The column that gets bars.
 */
export function drawGrid(rows, barred) {
  const { columns } = rows.table;
  const places = placesOf(rows.table);
  const classOf = (/** @type {number} */ at) => (at === barred ? "number barred" : isNumeric(columns[at]) && "number");
  const body = html("tbody", {});
  const range = html("span", { class: "range muted small" });
  const failure = html("div", { role: "alert" });
  const previous = button(say("previous"), { class: "link previous" }, () => turnTo(first - pageSize));
  const next = button(say("next"), { class: "link next" }, () => turnTo(first + pageSize));
  const pager = html("div", { class: "pager" }, previous, range, next);
  const sortable = rows.table.rows.length > 1;
  const heads = places.map((at, i) => html("th", { scope: "col", class: classOf(at) },
    sortable ? button(titleOf(columns[at]), { class: "sort" }, () => sortBy(i)) : titleOf(columns[at])));
  let first = 0;

  /** @param {number} from */
  function draw(from) {
    const { table } = rows;
    first = from < table.rows.length ? from : 0; // The graph may have shrunk since the turn.
    const page = table.rows.slice(first, first + pageSize);
    const writers = places.map((at) => writerOf(table, at));
    const drawBar = barred === undefined ? null : barsOf(table, barred);
    fill(body, ...page.map((row) => html("tr", {}, ...places.map((at, i) =>
      html("td", { class: classOf(at) }, at === barred ? html("div", {}, drawBar?.(row), writers[i](row)) : writers[i](row))))));
    // The figures get one width, so that the bars' tracks do.
    if (barred !== undefined) body.style.setProperty("--digits", `${Math.max(...page.map((row) => writers[places.indexOf(barred)](row).length))}ch`);
    const focused = document.activeElement;
    previous.disabled = first === 0;
    next.disabled = !table.more && first + pageSize >= table.rows.length;
    pager.hidden = previous.disabled && next.disabled;
    if (focused?.matches(":disabled") && pager.contains(focused)) (focused === next ? previous : next).focus();
    fill(range, say(table.more ? "someRows" : "rowsOf", first + 1, first + page.length, table.rows.length));
  }

  /** @param {number} from */
  function turnTo(from) {
    return attempt(failure, () => rows.reach(from + pageSize).then(() => draw(from)));
  }

  /** @param {number} i Which of the heads. */
  function sortBy(i) {
    const descending = heads[i].ariaSort ? heads[i].ariaSort === "ascending" : isNumeric(columns[places[i]]);
    return attempt(failure, async () => {
      await rows.sort(places[i], descending);
      for (const head of heads) head.ariaSort = null;
      heads[i].ariaSort = descending ? "descending" : "ascending";
      draw(0);
    });
  }

  draw(0);
  return html("div", { class: "rows" },
    html("div", { class: "table" }, html("table", {}, html("thead", {}, html("tr", {}, ...heads)), body)), pager, failure);
}

/**
 * Returns what draws a row's bar. All bars have one scale, and start at zero.
 * @param {Table} table
 * @param {number} at
 */
function barsOf({ rows }, at) {
  const low = rows.reduce((least, row) => Math.min(least, Number(row[at])), 0);
  const span = rows.reduce((most, row) => Math.max(most, Number(row[at])), 0) - low || 1;
  return (/** @type {Cell[]} */ row) => track(stretch("bar", -low / span, (Number(row[at]) - low) / span));
}
