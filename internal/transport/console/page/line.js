// Draws a figure over time as a line. Time is to scale, and a stretch with no value is dashed.

import { formatCell, titleOf } from "./cells.js";
import { html, svg } from "./dom.js";

/** @import { Column, Table } from "../wire.js" */

/** More dots than this would hide the line. */
const mostDots = 60;
const day = 86_400_000;

/**
 * Numbers the buckets so that neighbours are 1 apart. A date is counted in days.
 * @param {Column} column
 * @param {string} key
 */
function ordinalOf({ name }, key) {
  const [, year, quarter, month] = /^(\d{4})(?:-Q(\d)|-(\d\d))?$/.exec(key) ?? [];
  if (!year) return Date.parse(key) / (name.endsWith("week") ? 7 * day : day);
  return quarter ? 4 * Number(year) + Number(quarter) : month ? 12 * Number(year) + Number(month) : Number(year);
}

/**
 * Returns false if there are not two points to join.
 * @param {Table} table
 * @param {number} timeAt
 * @param {number} figureAt
 */
export function drawLine({ columns, rows }, timeAt, figureAt) {
  const [time, figure] = [columns[timeAt], columns[figureAt]];
  const points = rows
    .filter((row) => typeof row[figureAt] === "number")
    .map((row) => ({ label: formatCell(time, row[timeAt]), when: ordinalOf(time, String(row[timeAt])), value: Number(row[figureAt]) }))
    .filter(({ when }) => Number.isFinite(when))
    .sort((a, b) => a.when - b.when);
  const [first, last] = [points[0], points[points.length - 1]];
  if (points.length < 2 || first.when === last.when) return false;

  const values = points.map(({ value }) => value).concat(figure.computed ? [0] : []);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const places = points.map(({ when, value }) =>
    `${100 * (when - first.when) / (last.when - first.when)} ${high === low ? 50 : 100 * (high - value) / (high - low)}`);
  const joined = (/** @type {number} */ i) => i > 0 && (time.kind === "date" || points[i].when - points[i - 1].when < 1.5);
  const dots = points.length > mostDots ? [] : points.map(({ label, value }, i) =>
    svg("path", { class: "dot", d: `M${places[i]}h0` }, svg("title", {}, `${label}: ${formatCell(figure, value)}`)));

  return html("figure", { class: "line" },
    html("figcaption", {}, titleOf(figure)),
    html("div", { class: "values" }, html("span", {}, formatCell(figure, high)), html("span", {}, formatCell(figure, low))),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": `${titleOf(figure)}, ${first.label} – ${last.label}` },
      svg("path", { class: "gaps", d: `M${places.join("L")}` }),
      svg("path", { class: "series", d: places.map((place, i) => (joined(i) ? "L" : "M") + place).join("") }),
      ...dots),
    html("div", { class: "times" }, html("span", {}, first.label), html("span", {}, last.label)));
}
