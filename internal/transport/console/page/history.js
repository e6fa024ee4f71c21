// The pane that lists the user's conversations, and reopens one.

import { getConversations, getWaiting } from "./api.js";
import { button, byId, fill, html } from "./dom.js";
import { formatMoment, say } from "./language.js";
import { attempt } from "./notice.js";
import { user } from "./user.js";
import { badge } from "./widgets.js";

/** @import { Session } from "./session.js" */

/** How many more are listed at a time. */
const step = 50;

const list = byId("conversations", HTMLElement);
const notice = byId("history-notice", HTMLElement);
const older = byId("older", HTMLButtonElement);

/**
 * Returns the function that lists the conversations afresh.
 * @param {Session} session
 * @param {() => void} reopened
 */
export function startHistory(session, reopened) {
  let wanted = step;

  async function draw() {
    const [conversations, waiting] = await Promise.all([getConversations(user(), wanted + 1), getWaiting()]);
    const focused = document.activeElement?.closest(".past")?.getAttribute("value");
    fill(list, ...conversations.slice(0, wanted).map(({ id, title, updated_at }) => {
      const entry = button(html("span", { class: "title" }, title || say("conversation")),
        { class: "past", value: id, "aria-current": id === session.conversation.id && "true" },
        () => attempt(notice, () => session.open(id).then(reopened)));
      entry.append(html("span", { class: "muted small" }, formatMoment(updated_at)));
      if (waiting.some((action) => action.conversation_id === id)) entry.append(badge("status", "waiting"));
      return html("li", {}, entry);
    }));
    [...list.querySelectorAll("button")].find(({ value }) => value === focused)?.focus();
    older.hidden = conversations.length <= wanted;
    byId("no-history", HTMLElement).hidden = conversations.length > 0;
  }

  older.addEventListener("click", () => {
    wanted += step;
    [...list.querySelectorAll("button")].at(-1)?.focus(); // The older ones come right after it.
    attempt(notice, draw);
  });
  return () => attempt(notice, draw);
}
