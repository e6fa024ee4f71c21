// Small pieces that several panes draw.

import { button, html } from "./dom.js";
import { formatSigns, nameOf } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Vocabulary } from "./language.js" */

/**
 * Shows one of the API's fixed words in the reader's language. The stylesheet colours it by its value.
 * @param {Vocabulary} vocabulary
 * @param {string} value
 */
export function badge(vocabulary, value) {
  return html("span", { class: "badge", "data-value": value }, nameOf(vocabulary, value));
}

/**
 * Places an element along its track. The content policy forbids style attributes, but not the style object.
 * @param {string} className
 * @param {number} from A share of the track, as is `to`.
 * @param {number} to
 */
export function stretch(className, from, to) {
  const element = html("span", { class: className });
  element.style.left = `${100 * Math.min(from, to)}%`;
  element.style.width = `${100 * Math.abs(to - from)}%`;
  return element;
}

/** @param {...Child} stretches */
export function track(...stretches) {
  return html("span", { class: "track", "aria-hidden": true }, ...stretches);
}

/**
 * @param {{ title: string, numeric?: boolean }[]} columns
 * @param {Child[][]} rows
 */
export function table(columns, rows) {
  const classes = columns.map((column) => column.numeric && "number");
  const head = columns.map((column, i) => html("th", { scope: "col", class: classes[i] }, column.title));
  const body = rows.map((cells) => html("tr", {}, ...cells.map((cell, i) => html("td", { class: classes[i] }, cell))));
  return html("div", { class: "table" },
    html("table", {}, html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body)));
}

/**
 * @param {string} title
 * @param {string} className
 * @param {...Child} children
 */
export function block(title, className, ...children) {
  return html("section", { class: `block ${className}` }, html("h2", {}, title), ...children);
}

/**
 * Hides some content, and returns the button that shows it.
 * @param {string} label
 * @param {string} className
 * @param {HTMLElement} content
 */
export function disclose(label, className, content) {
  content.hidden = true;
  const toggle = button(label, { class: `link ${className}`, "aria-expanded": "false" }, () => {
    content.hidden = !content.hidden;
    toggle.ariaExpanded = String(!content.hidden);
    content.scrollIntoView({ block: "nearest" });
  });
  return toggle;
}

/**
 * Each entry is a title and its values. One with no value is left out.
 * @param {Child[][]} entries
 */
export function drawEntries(entries) {
  return html("dl", { class: "entries" }, ...entries
    .filter(([, ...values]) => values.some(Boolean))
    .flatMap(([title, ...values]) => [html("dt", {}, title), ...values.filter(Boolean).map((value) => html("dd", {}, value))]));
}

/**
 * A row of a list that says what a word stands for.
 * @param {{ kind: string, key: string, label: string, telling?: Child }} meaning
 * @param {(string | false | null)[]} notes
 * @param {Child} control
 * @param {...Child} below
 */
export function drawMeaning({ kind, key, label, telling }, notes, control, ...below) {
  return html("li", { class: "fact", "data-kind": kind },
    html("div", {},
      html("p", { class: "meaning" }, `${key} → `, html("strong", {}, kind === "threshold" ? formatSigns(label) : label)),
      telling,
      html("p", { class: "muted small" }, notes.filter(Boolean).join(" · "))),
    control, ...below);
}
