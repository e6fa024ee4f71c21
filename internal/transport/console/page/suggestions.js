// What the whole domain might learn, for an admin to accept.

import { addWord, getSuggestions, hasStatus } from "./api.js";
import { byId, decisiveButton, fill, html } from "./dom.js";
import { nameOf, say } from "./language.js";
import { attempt, inform } from "./notice.js";
import { drawMeaning } from "./widgets.js";

/** @import { Suggestion } from "../wire.js" */

const list = byId("suggestions", HTMLElement);

/** @param {() => unknown} accepted */
export async function drawSuggestions(accepted) {
  const rows = (await getSuggestions()).map((suggestion) => drawSuggestion(suggestion, accepted));
  fill(list, rows.length > 0 ? html("ul", {}, ...rows) : html("p", { class: "muted small" }, say("noSuggestions")));
}

/**
 * An accepted one keeps its place, so that no other's button slides under the pointer.
 * @param {Suggestion} suggestion
 * @param {() => unknown} accepted
 */
function drawSuggestion({ id, kind, key, label, count, others }, accepted) {
  const unknown = kind === "unknown";
  const box = html("input", { "aria-label": say("meaningOf", key), placeholder: say("meaningOf", key), autocomplete: "off" });
  const outcome = html("div", { role: "alert", tabindex: -1 });
  const control = decisiveButton(say("accept"), { class: "link", "aria-label": say("acceptThis", key) }, () => accept(false));
  const notes = unknown ? [say("notUnderstoodIn", count)] : [nameOf("fact", kind), say("settledBy", count), others > 0 && say("settledOtherwise", others)];
  const row = drawMeaning({ kind, key, label: label ?? "?" }, notes, control, unknown && box, outcome);
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && accept(false));
  box.addEventListener("input", () => fill(outcome)); // A warning was about the meaning as it stood.

  /** @param {boolean} confirm */
  async function send(confirm) {
    try {
      const word = await addWord(id, box.value.trim(), confirm);
      control.disabled = box.disabled = true;
      fill(outcome, html("p", { class: "outcome" }, say("accepted", word.label)));
      outcome.focus();
      await accepted();
    } catch (error) {
      if (!hasStatus(error, 409, 422)) throw error;
      const shadows = hasStatus(error, 409);
      inform(outcome, shadows ? "anothersName" : "unclearMeaning", error,
        shadows && decisiveButton(say("acceptAnyway"), {}, () => accept(true)));
      outcome.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {boolean} confirm */
  async function accept(confirm) {
    if (row.ariaBusy) return;
    if (unknown && !box.value.trim()) return box.focus();
    row.ariaBusy = "true";
    await attempt(outcome, () => send(confirm), null);
    row.ariaBusy = null;
  }

  return row;
}
