// Tells the reader what went wrong, and offers the way on.

import { hasStatus, Problem } from "./api.js";
import { button, fill, html } from "./dom.js";
import { askForKey } from "./keys.js";
import { say } from "./language.js";

/**
 * @param {HTMLElement} place
 * @param {string} text
 */
export function inform(place, text) {
  fill(place, html("p", { class: "notice" }, text));
}

/**
 * Runs some work, and shows its failure in a place that it clears first.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 * @param {() => unknown} [again] What the notice's button does, if not the same work.
 * @returns {Promise<void>}
 */
export async function attempt(place, work, again = () => attempt(place, work)) {
  fill(place);
  try {
    await work();
  } catch (error) {
    fill(place, html("p", { class: "notice error" }, html("span", {}, describe(error)), remedy(error, again)));
  }
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Problem)) return say("failed", String(error));
  if (error.status === 0) return say("unreachable");
  if (error.status === 401) return say("keyNeeded");
  if (error.status === 403) return say("forbidden", error.message);
  return say("failed", `${error.message} (${error.status})`);
}

/**
 * @param {unknown} error
 * @param {() => unknown} again
 */
function remedy(error, again) {
  if (error instanceof Problem && error.status === 403) {
    return button(say("anotherKey"), {}, async () => await askForKey(error.role, "keyForRole") && again());
  }
  const wouldFailAgain = hasStatus(error, 400, 404, 409, 410, 413, 422);
  return !wouldFailAgain && button(say("tryAgain"), {}, again);
}
