// Starts the page, and connects its parts.

import { checkKey, may, signOut } from "./access.js";
import { getDomain } from "./api.js";
import { approvals } from "./approvals.js";
import { Composer } from "./composer.js";
import { byId, fill } from "./dom.js";
import { drawGuide } from "./guide.js";
import { handoffs } from "./handoffs.js";
import { startHistory } from "./history.js";
import { switchLanguage, translatePage } from "./language.js";
import { attempt, inform } from "./notice.js";
import { openQuality } from "./quality.js";
import { Session } from "./session.js";
import { Transcript } from "./transcript.js";
import { currentView, reopenView, showConversation, showView, startViews } from "./views.js";
import { drawWhy } from "./why.js";
import { WordsPane } from "./words.js";

/** @import { Domain } from "../wire.js" */

const pollEvery = 3000;

const notice = byId("notice", HTMLElement);
const session = new Session();

/**
 * @param {string} id
 * @param {string} event
 * @param {() => unknown} listener
 */
function on(id, event, listener) {
  byId(id, HTMLElement).addEventListener(event, listener);
}

/**
 * A failure only raises the warning that the page may be out of date, and the next poll tries again.
 * @param {() => Promise<unknown>} read
 */
async function watch(read) {
  byId("stale", HTMLElement).hidden = await read().then(() => true, () => false);
}

function catchUp() {
  return Promise.all([session.catchUp(), ...(may("approver") ? [approvals.refresh(), handoffs.refresh()] : [])]);
}

async function keepPolling() {
  for (;;) {
    if (!document.hidden) await watch(() => checkKey().then(catchUp));
    await new Promise((wake) => {
      setTimeout(wake, pollEvery);
      document.onvisibilitychange = wake;
    });
  }
}

/** @param {Domain} domain */
function startConversation(domain) {
  const composer = new Composer(domain, session);
  const transcript = new Transcript(domain, session, composer, (turn) => {
    session.select(turn);
    showView("why");
  });
  const returnToConversation = () => {
    fill(notice);
    showConversation();
    composer.focus();
  };
  const draw = () => {
    transcript.draw();
    drawWhy(domain, session);
  };
  const openHistory = startHistory(session, returnToConversation);
  const words = new WordsPane(session);
  session.addEventListener("change", () => {
    draw();
    watch(catchUp);
    if (currentView() === "quality") openQuality();
    if (currentView() === "history") openHistory();
    if (currentView() === "words") words.refresh();
  });
  session.addEventListener("lost", () => inform(notice, "conversationLost"));
  on("language", "click", draw);
  on("restart", "click", () => {
    session.restart();
    returnToConversation();
  });
  on("history", "open", openHistory);
  on("guide", "open", () => drawGuide(domain, (text) => {
    returnToConversation();
    composer.send({ text });
  }));
  draw();
  composer.focus();
  attempt(notice, () => session.resume());
}

async function start() {
  await checkKey();
  const domain = await getDomain();
  fill(byId("domain", HTMLElement), domain.name);
  document.title = `${domain.name} · grounder`;
  byId("main", HTMLElement).hidden = false;
  on("quality", "open", openQuality);
  on("recompute", "click", openQuality);
  on("main", "moved", () => watch(catchUp));
  on("language", "click", reopenView);
  if (may("agent")) startConversation(domain);
  startViews();
  keepPolling();
}

translatePage();
on("language", "click", () => {
  switchLanguage();
  translatePage();
});
on("sign-out", "click", signOut);
attempt(byId("start-notice", HTMLElement), start);
