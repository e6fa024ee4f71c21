// Lays a graph with no cycle out in rows, after Sugiyama: rank, order, place.

/** @import { Edge } from "../wire.js" */
/**
 * A node, or with no name a place in a row that long edges pass through on their way to `node`.
 * @typedef {{ name: string, node: string, row: number, x: number, width: number, above: Set<Stop>, below: Set<Stop> }} Stop
 */

const gap = 10;
const sweeps = 24;

/**
 * Returns every stop, and for each edge the stops that it goes through.
 * @param {Edge[]} edges
 * @param {(name: string) => number} widthOf
 */
export function layOut(edges, widthOf) {
  const rank = ranks(edges);
  /** @type {Map<string, Stop>} */
  const stops = new Map();
  // Long edges to one node share their stops, and so run as one line.
  const stopAt = (/** @type {string} */ node, /** @type {number} */ row) => {
    const name = row === rank.get(node) ? node : "";
    const stop = stops.get(`${row} ${node}`) ??
      { name, node, row, x: 0, width: name ? widthOf(name) : 0, above: new Set(), below: new Set() };
    stops.set(`${row} ${node}`, stop);
    return stop;
  };
  const routes = edges.map(({ from, to }) => {
    const route = [stopAt(from, rank.get(from) ?? 0)];
    for (let last = route[0]; last.name !== to; route.push(last)) {
      const next = stopAt(to, last.row + 1);
      last.below.add(next);
      next.above.add(last);
      last = next;
    }
    return route;
  });

  /** @type {Stop[][]} */
  const rows = [];
  for (const stop of stops.values()) (rows[stop.row] ??= []).push(stop);
  arrange(rows);
  for (const [node, row] of rank) {
    // Where edges meet just above their node, the meeting place stays near it.
    const gathers = (/** @type {Stop} */ stop) => stop.row === row - 1 && stop.above.size > 1;
    straighten(rows, rows.flat().filter((stop) => stop.node === node && !stop.name && !gathers(stop)));
  }
  return { stops: rows.flat(), routes };
}

/**
 * A node's rank is the length of the longest path to it.
 * @param {Edge[]} edges
 */
function ranks(edges) {
  const rank = new Map(edges.map((edge) => [edge.from, 0]));
  for (let pass = 0; pass < rank.size; pass++) {
    for (const { from, to } of edges) rank.set(to, Math.max(rank.get(to) ?? 0, (rank.get(from) ?? 0) + 1));
  }
  return rank;
}

/**
 * Sweeps down and up, drawing each stop towards its neighbours. The first half
 * of the sweeps may reorder a row, to undo crossings; the rest only straighten.
 * @param {Stop[][]} rows
 */
function arrange(rows) {
  for (const row of rows) place(row, () => 0);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const down = sweep % 2 === 0;
    const reorders = sweep < sweeps / 2;
    const pull = (/** @type {Stop} */ stop) => {
      const neighbours = reorders ? [...(down ? stop.above : stop.below)] : [...stop.above, ...stop.below];
      return neighbours.length > 0 ? mean(neighbours.map((neighbour) => neighbour.x)) : stop.x;
    };
    for (const row of down ? rows : rows.toReversed()) {
      if (reorders) row.sort((a, b) => pull(a) - pull(b));
      place(row, pull);
    }
  }
}

/**
 * Puts a row's stops, in order, as near to where they want to be as they fit.
 * Stops that would overlap are pooled, and move as one.
 * @param {Stop[]} row
 * @param {(stop: Stop) => number} wanted
 */
function place(row, wanted) {
  let packedWidth = 0;
  const packed = row.map((stop) => (packedWidth += stop.width + gap) - stop.width / 2);
  /** @type {number[][]} */
  const pools = [];
  row.forEach((stop, i) => {
    let pool = [wanted(stop) - packed[i]];
    while (pools.length > 0 && mean(pools[pools.length - 1]) > mean(pool)) pool = [...(pools.pop() ?? []), ...pool];
    pools.push(pool);
  });
  const shifts = pools.flatMap((pool) => pool.map(() => mean(pool)));
  row.forEach((stop, i) => (stop.x = packed[i] + shifts[i]));
}

/**
 * Moves the stops of one long line to the place that most of them have room for.
 * @param {Stop[][]} rows
 * @param {Stop[]} line
 */
function straighten(rows, line) {
  const fitting = (/** @type {number} */ x) => line.filter((stop) => rows[stop.row].every((other) =>
    other === stop || Math.sign(stop.x - other.x) * (x - other.x) > other.width / 2 + gap / 2));
  const [best] = line.map((stop) => stop.x).sort((a, b) => fitting(b).length - fitting(a).length);
  for (const stop of fitting(best)) stop.x = best;
}

/** @param {number[]} values */
function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}
