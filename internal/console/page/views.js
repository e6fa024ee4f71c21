// Chooses the pane on show. A wide screen always has the conversation, with one other pane beside it.

import { recall, save } from "./saved.js";

/** The same width as in base.css. */
const narrow = matchMedia("(max-width: 860px)");
const tabs = [...document.querySelectorAll("nav button")].filter((tab) => tab instanceof HTMLButtonElement);

export function currentView() {
  const view = recall("view") || "conversation";
  return view === "conversation" && !narrow.matches ? "why" : view;
}

/**
 * Shows the view that the tab last had, and returns the function that shows another.
 * @param {(view: string) => unknown} opened
 */
export function startViews(opened) {
  const show = (/** @type {string} */ view) => {
    save("view", view);
    document.body.dataset.view = currentView();
    for (const tab of tabs) tab.ariaCurrent = String(tab.value === currentView());
    opened(currentView());
  };
  for (const tab of tabs) tab.addEventListener("click", () => show(tab.value));
  narrow.addEventListener("change", () => show(recall("view")));
  show(recall("view"));
  return show;
}
