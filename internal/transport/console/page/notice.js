// Tells the reader that work is in progress or what went wrong, and offers the way on.

import { hasStatus, Problem } from "./api.js";
import { button, byId, fill, html } from "./dom.js";
import { language, phrase } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Phrase } from "./language.js" */

/** @type {Record<number, Phrase | undefined>} */
const causes = {
  0: "unreachable", 400: "refused", 401: "keyRevoked", 403: "forbidden", 404: "gone", 409: "outdated",
  410: "expired", 413: "refused", 422: "refused", 429: "overloaded", 503: "overloaded",
};

const working = byId("working", HTMLElement);
let inProgress = 0;

/**
 * @param {HTMLElement} place
 * @param {Phrase} text
 * @param {unknown} [cause]
 * @param {Child} [wayOn]
 */
export function inform(place, text, cause, wayOn) {
  fill(place, html("div", { class: cause ? "notice error" : "notice" },
    html("div", {}, phrase(text), cause !== undefined && drawDetail(cause)), wayOn));
}

/**
 * Runs some work, and shows its failure in a place that it clears first.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 * @param {(() => unknown) | null} [again] What the notice's button does, if not the same work. With null it has none.
 * @returns {Promise<void>}
 */
export async function attempt(place, work, again = () => attempt(place, work)) {
  fill(place);
  working.hidden = ++inProgress === 0;
  try {
    await work();
  } catch (error) {
    const wouldFailAgain = hasStatus(error, 400, 401, 403, 404, 409, 410, 413, 422);
    inform(place, error instanceof Problem && causes[error.status] || "failed", error,
      again && !wouldFailAgain && button(phrase("tryAgain"), {}, again));
  }
  working.hidden = --inProgress === 0;
}

/**
 * The service names a cause in English only, so another language has it folded away.
 * @param {unknown} error
 */
function drawDetail(error) {
  return !hasStatus(error, 0, 401) && html("details", { class: "small", open: language() === "en" },
    html("summary", {}, phrase("detail")),
    html("p", { lang: "en" }, error instanceof Problem ? `${error.message} (${error.status})` : String(error)));
}
