// Draws the conversation. New turns are appended, so that a screen reader hears only those.

import { button, byId, decisiveButton, fill, html } from "./dom.js";
import { drawExamples } from "./guide.js";
import { language, say } from "./language.js";
import { drawResult } from "./result.js";
import { badgesOf, isByPerson, ownWords, wordsOf } from "./turns.js";
import { showView } from "./views.js";

/** @import { Domain, Question, Turn } from "../wire.js" */
/** @import { Composer } from "./composer.js" */
/** @import { Session } from "./session.js" */

const log = byId("turns", HTMLElement);
const welcome = byId("welcome", HTMLElement);

export class Transcript {
  #domain;
  #session;
  #composer;
  #explain;
  /** The conversation and the language that the log was drawn for. */
  #drawnFor = "";

  /**
   * @param {Domain} domain
   * @param {Session} session
   * @param {Composer} composer
   * @param {(turn: number) => void} explain
   */
  constructor(domain, session, composer, explain) {
    this.#domain = domain;
    this.#session = session;
    this.#composer = composer;
    this.#explain = explain;
  }

  draw() {
    const { id, turns } = this.#session.conversation;
    if (this.#drawnFor !== `${id} ${language()}`) {
      this.#drawnFor = `${id} ${language()}`;
      fill(log);
      fill(welcome, turns.length === 0 && this.#welcome());
    }
    const fresh = turns.slice(log.children.length).map((turn) => this.#turn(turn));
    log.append(...fresh);
    this.#markCurrent();
    this.#markWaiting();
    fresh.at(-1)?.scrollIntoView({ block: "start" });
  }

  /** Only the latest asking of an open question can be answered. */
  #markCurrent() {
    const open = new Set(this.#session.conversation.questions.map((question) => question.id));
    for (const question of [...log.querySelectorAll("fieldset")].reverse()) question.disabled = !open.delete(question.name);
    [...log.children].forEach((turn, i) => turn.classList.toggle("selected", i + 1 === this.#session.selected));
  }

  /** A request keeps its badge for as long as it waits, whatever is said meanwhile. */
  #markWaiting() {
    const responses = this.#session.conversation.turns.map(({ response }) => response);
    const states = new Map(responses.flatMap(({ actions }) => actions).map(({ id, state }) => [id, state]));
    responses.forEach(({ status, actions }, i) =>
      log.children[i].classList.toggle("waiting", status === "waiting" && actions.some(({ id }) => states.get(id) === "needs_approval")));
  }

  #welcome() {
    return html("div", { class: "welcome" },
      html("h2", {}, say("welcome")),
      html("p", { class: "muted" }, say("welcomeDetail")),
      ...drawExamples(this.#domain, (text) => this.#composer.send({ text })),
      button(say("seeGuide"), { class: "link" }, () => showView("guide")));
  }

  /** @param {Turn} turn */
  #turn({ request, response }) {
    const { turns } = this.#session.conversation;
    const said = wordsOf(request, turns);
    // The tables have what the sentences would recite.
    const preface = response.results.reduce((text, { listing }) => text.replace(listing ?? "", ""), ownWords(response.preface, response, turns));
    return html("article", { class: "turn" },
      said && html("p", { class: "said" }, said),
      html("div", { class: "reply" },
        preface && html("p", { class: "message", lang: response.language }, preface),
        html("div", { class: "results" }, ...response.results.map((_, i) => drawResult(this.#domain, response, i))),
        ...response.questions.map((question) => this.#question(question, response.language)),
        html("footer", {},
          ...badgesOf(response),
          !isByPerson(response) && button(say("explain"), { class: "link explain" }, () => this.#explain(response.turn)))));
  }

  /**
   * @param {Question} question
   * @param {string} lang
   */
  #question(question, lang) {
    const options = question.options.map((option) =>
      decisiveButton(html("span", {}, option.label, option.earlier && html("span", { class: "last-time small", lang: language() }, say("lastTime"))),
        { class: option.id === question.default ? "option primary" : "option" },
        () => this.#composer.send({ answers: [{ question_id: question.id, option_id: option.id }] })));
    return html("fieldset", { name: question.id, lang },
      html("legend", { class: "message" }, question.text),
      options.length > 0 && html("div", { class: "buttons" }, ...options));
  }
}
