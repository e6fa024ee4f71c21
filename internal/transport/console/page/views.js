// Chooses the pane on show. A wide screen has the conversation, if the key may hold one, with one other pane beside it.

import { recall, save } from "./saved.js";

/** The same width as in base.css. */
const narrow = matchMedia("(max-width: 860px)");
const tabs = [...document.querySelectorAll("nav button")].filter((tab) => tab instanceof HTMLButtonElement);

export function currentView() {
  const offered = tabs.filter((tab) => !tab.hidden && (narrow.matches || tab.value !== "conversation")).map((tab) => tab.value);
  return offered.find((view) => view === recall("view")) ?? offered[0];
}

/** @param {string} view */
export function showView(view) {
  save("view", view);
  document.body.dataset.view = currentView();
  for (const tab of tabs) tab.ariaCurrent = String(tab.value === currentView());
  for (const pane of document.querySelectorAll(".pane")) pane.toggleAttribute("hidden", pane.id !== currentView());
  document.getElementById(currentView())?.dispatchEvent(new Event("open"));
}

/** Shows the view that the tab last had. Each pane gets the event "open" when it is shown. */
export function startViews() {
  for (const tab of tabs) tab.addEventListener("click", () => showView(tab.value));
  narrow.addEventListener("change", reopenView);
  reopenView();
}

export function reopenView() {
  showView(recall("view"));
}

/** A wide screen shows it already, and keeps the pane beside it. */
export function showConversation() {
  if (narrow.matches) showView("conversation");
}
