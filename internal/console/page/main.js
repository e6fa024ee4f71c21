// Starts the page, and connects its parts.

import { getDomain } from "./api.js";
import { Approvals } from "./approvals.js";
import { Composer } from "./composer.js";
import { byId, fill } from "./dom.js";
import { forgetKeys, offerSignOut } from "./keys.js";
import { say, switchLanguage, translatePage } from "./language.js";
import { attempt, inform } from "./notice.js";
import { openQuality } from "./quality.js";
import { save } from "./saved.js";
import { Session } from "./session.js";
import { Transcript } from "./transcript.js";
import { currentView, startViews } from "./views.js";
import { drawWhy } from "./why.js";

const pollEvery = 3000;

const notice = byId("notice", HTMLElement);
const session = new Session();
const composer = new Composer(session);
const approvals = new Approvals(poll);

/**
 * A failed poll says nothing: the next one tries again, and what the reader does reports its own errors.
 * @returns {Promise<unknown>}
 */
function poll() {
  return Promise.allSettled([session.catchUp(), approvals.refresh(true)]);
}

async function keepPolling() {
  if (!document.hidden) await poll();
  setTimeout(keepPolling, pollEvery);
}

/** @param {string} view */
function openView(view) {
  if (view === "approvals") approvals.open();
  if (view === "quality") openQuality();
}

/**
 * @param {string} id
 * @param {() => void} press
 */
function onPress(id, press) {
  byId(id, HTMLElement).addEventListener("click", press);
}

async function start() {
  const domain = await getDomain();
  fill(byId("domain", HTMLElement), domain.name);
  document.title = `${domain.name} · grounder`;
  const transcript = new Transcript(domain, session, composer, (turn) => {
    session.select(turn);
    showView("why");
  });
  const draw = () => {
    transcript.draw();
    drawWhy(domain, session);
  };
  session.addEventListener("change", draw);
  session.addEventListener("change", () => (currentView() === "quality" ? openQuality() : poll()));
  onPress("language", draw);
  draw();
  composer.focus();
  await attempt(notice, () => session.resume());
  keepPolling();
}

translatePage();
offerSignOut();
const showView = startViews(openView);
session.addEventListener("lost", () => inform(notice, say("conversationLost")));
onPress("language", () => {
  switchLanguage();
  translatePage();
  openView(currentView());
});
onPress("restart", () => {
  fill(notice);
  session.restart();
  showView("conversation");
  composer.focus();
});
onPress("sign-out", () => {
  forgetKeys();
  save("conversation", "");
  save("draft", "");
  location.reload();
});
attempt(notice, start);
