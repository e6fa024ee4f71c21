// Draws the service's table of edges, with one turn's path lit.

import { html, svg } from "./dom.js";
import { nameOf, say } from "./language.js";
import { layOut } from "./layout.js";

/** @import { Edge } from "../wire.js" */
/** @import { Stop } from "./layout.js" */

const rowHeight = 42;
const nodeHeight = 22;
const padding = 4;

/**
 * Nodes keep the names that `path` and the docs use. They are set in a monospaced face, so a width needs no measuring.
 * @param {string} name
 */
const widthOf = (name) => name.length * 6.7 + 14;

/** @param {Stop} stop */
const topOf = (stop) => padding + stop.row * rowHeight;

/**
 * @param {Edge[]} edges
 * @param {string[]} path
 */
export function drawFlow(edges, path) {
  const { stops, routes } = layOut(edges, widthOf);
  const taken = (/** @type {Edge} */ edge) => path.some((node, i) => node === edge.from && path[i + 1] === edge.to);
  const lines = edges.map((edge, i) =>
    svg("path", { class: taken(edge) ? "edge lit" : "edge", d: trace(routes[i]), "data-edge": `${edge.from}>${edge.to}` },
      svg("title", {}, `${edge.from} → ${edge.to}: ${nameOf("condition", edge.condition)}`)));
  const left = Math.min(...stops.map((stop) => stop.x - stop.width / 2)) - padding;
  const width = Math.max(...stops.map((stop) => stop.x + stop.width / 2)) + padding - left;
  const height = Math.max(...stops.map(topOf)) + nodeHeight + padding;

  return html("div", {},
    svg("svg", { viewBox: `${left} 0 ${width} ${height}`, width, role: "img", "aria-label": `${say("flow")}: ${path.join(", ")}` },
      ...lines.filter((_, i) => !taken(edges[i])),
      ...lines.filter((_, i) => taken(edges[i])),
      ...stops.filter((stop) => stop.name).map((stop) => drawNode(stop, path.includes(stop.name)))),
    html("ul", { class: "branches small" }, ...branches(edges).filter(taken).map((edge) =>
      html("li", {}, html("code", {}, `${edge.from} → ${edge.to}`), " ", nameOf("condition", edge.condition)))));
}

/**
 * The edges whose condition a path proves. The last edge from a node has none,
 * and a path does not tell apart two edges between the same nodes.
 * @param {Edge[]} edges
 */
function branches(edges) {
  return edges.filter((edge) => {
    const siblings = edges.filter((other) => other.from === edge.from);
    return edge !== siblings.at(-1) && siblings.every((other) => other === edge || other.to !== edge.to);
  });
}

/**
 * Curves between the rows and runs straight through them, so no line crosses a node.
 * @param {Stop[]} route
 */
function trace([first, ...rest]) {
  let from = first;
  return `M${first.x} ${topOf(first) + nodeHeight}` + rest.map((to) => {
    const middle = (topOf(from) + nodeHeight + topOf(to)) / 2;
    const curve = `C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${topOf(to)}`;
    from = to;
    return to.name ? curve : `${curve}v${nodeHeight}`;
  }).join("");
}

/**
 * @param {Stop} stop
 * @param {boolean} lit
 */
function drawNode(stop, lit) {
  return svg("g", { class: lit ? "node lit" : "node" },
    svg("rect", { x: stop.x - stop.width / 2, y: topOf(stop), width: stop.width, height: nodeHeight, rx: 6 }),
    svg("text", { x: stop.x, y: topOf(stop) + nodeHeight / 2 }, stop.name));
}
