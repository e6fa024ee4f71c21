// The pane of words that were learnt: the user's own, their earlier answers, and the whole domain's.

import { may, ownsWord } from "./access.js";
import { forgetWord, getWords, hasStatus } from "./api.js";
import { byId, decisiveButton, fill, html } from "./dom.js";
import { formatMoment, nameOf, say } from "./language.js";
import { attempt } from "./notice.js";
import { drawSuggestions } from "./suggestions.js";
import { rename, user } from "./user.js";
import { drawMeaning } from "./widgets.js";

/** @import { Word } from "../wire.js" */
/** @import { Phrase } from "./language.js" */
/** @import { Session } from "./session.js" */

const pane = byId("words", HTMLElement);
const notice = byId("words-notice", HTMLElement);
const nameBox = byId("user-name", HTMLInputElement);

export class WordsPane {
  #session;
  /** Counts the readings of the lists, so that a slow one cannot undo a later one. */
  #readings = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    nameBox.value = user();
    byId("user", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const before = user();
      rename(nameBox.value.trim().normalize());
      nameBox.value = user();
      if (user() !== before) session.restart(); // A conversation keeps its first user.
    });
    pane.addEventListener("open", () => this.#open());
  }

  /** Leaves the suggestions alone, since an admin may be typing in one. */
  refresh() {
    return attempt(notice, () => this.#drawWords());
  }

  #open() {
    return attempt(notice, () => Promise.all([this.#drawWords(), may("admin") && drawSuggestions(() => this.refresh())]));
  }

  async #drawWords() {
    const reading = ++this.#readings;
    const [own, shared] = await Promise.all([getWords(user()), getWords("")]);
    if (reading !== this.#readings) return;
    // An admin is also sent the words of namesakes under other keys.
    this.#drawList("own-words", "noOwnWords", own.words.filter(ownsWord));
    this.#drawList("earlier-answers", "noEarlierAnswers", own.defaults.filter(ownsWord));
    this.#drawList("shared-words", "noSharedWords", shared.words);
  }

  /**
   * @param {string} id
   * @param {Phrase} whenEmpty
   * @param {Word[]} words
   */
  #drawList(id, whenEmpty, words) {
    const list = byId(id, HTMLElement);
    const rows = words.toReversed().map((word) => this.#row(word, list));
    fill(list, rows.length > 0 ? html("ul", {}, ...rows) : html("p", { class: "muted small" }, say(whenEmpty)));
  }

  /**
   * @param {Word} word
   * @param {HTMLElement} list
   */
  #row(word, list) {
    const own = word.scope === "user";
    const failure = html("div", { role: "alert" });
    const forget = () => attempt(failure, async () => {
      await forgetWord(word.id).catch((error) => hasStatus(error, 404) || Promise.reject(error));
      list.focus({ preventScroll: true }); // The button goes with its word.
      await Promise.all([own ? this.refresh() : this.#open(), this.#session.resume()]);
    });
    return drawMeaning(word,
      [nameOf("fact", word.kind), word.learnt_at && formatMoment(word.learnt_at), own && word.evidence && say("evidence", word.evidence)],
      (own || may("admin")) &&
        decisiveButton(say(own ? "forget" : "remove"), { class: "link", "aria-label": say(own ? "forgetThis" : "removeThis", word.key) }, forget),
      failure);
  }
}
