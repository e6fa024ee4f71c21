// The conversation in hand. It draws nothing, and sends "change" when there is something new to draw.

import * as api from "./api.js";
import { recall, save } from "./saved.js";
import { user } from "./user.js";

/** @import { Conversation, Request } from "../wire.js" */

/** The states that an action may leave with no turn of this reader's, if only by expiring. */
const unsettled = ["needs_confirmation", "needs_approval", "cleared", "claimed"];

/** @returns {Conversation} */
const blank = () => ({ id: "", turns: [], questions: [], facts: [], handoff: null });

/** Also sends "lost" when the service no longer has the conversation. */
export class Session extends EventTarget {
  conversation = blank();
  /** The number of the turn that is being explained. */
  selected = 0;

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The last request that got no answer. Sending it again reuses its key, so it is never taken twice. */
  #unanswered = { body: "", key: "" };
  /** The state in which each action was last told of. @type {Map<string, string>} */
  #told = new Map();

  /** Loads this tab's conversation as the service now has it. */
  resume() {
    return this.#inOrder(() => this.#load());
  }

  /**
   * Reopens a past conversation. If that has gone, the one in hand is kept.
   * @param {string} id
   */
  async open(id) {
    const conversation = await api.getConversation(id);
    await this.#inOrder(async () => id === this.conversation.id ? undefined : this.#hold(conversation));
  }

  restart() {
    return this.#inOrder(async () => this.#hold(blank()));
  }

  /** @param {number} turn */
  select(turn) {
    this.selected = turn;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Resolves to whether the turn was taken.
   * @param {Request} request
   */
  send(request) {
    return this.#inOrder(async () => {
      const body = JSON.stringify([user(), recall("conversation"), request]);
      if (body !== this.#unanswered.body) this.#unanswered = { body, key: api.newIdempotencyKey() };
      await this.#take(request, this.#unanswered.key);
      this.#unanswered = { body: "", key: "" };
    });
  }

  /** @param {string} fact */
  forget(fact) {
    return this.#inOrder(async () => {
      await api.forgetFact(this.conversation.id, fact).catch((error) => {
        if (!api.hasStatus(error, 404)) throw error; // Loading tells a fact that has gone from a conversation that has.
      });
      await this.#load();
    });
  }

  /** Fetches what a person has written. If an action has moved, takes a turn with no words, so that the service tells the news. */
  catchUp() {
    return this.#inOrder(async () => {
      if (this.conversation.handoff) {
        const latest = await api.getConversation(this.conversation.id);
        if (latest.turns.length > this.conversation.turns.length) this.#hold(latest);
      }
      for (const [id, told] of this.#told) {
        if (!unsettled.includes(told)) continue;
        const { state } = await api.getAction(id);
        if (state === told) continue;
        await this.#load(); // A turn whose answer was lost, or another tab's, may have told it already.
        if (this.#told.get(id) !== told) return;
        await this.#take({}, api.newIdempotencyKey()).catch((error) => api.hasStatus(error, 422) || Promise.reject(error));
        if (this.#told.get(id) === told) this.#told.set(id, state);
        return;
      }
    });
  }

  /**
   * Runs one thing at a time, since the service refuses the loser of two turns.
   * Resolves to false if the conversation turns out to have gone.
   * @param {() => Promise<void>} work
   */
  #inOrder(work) {
    const done = this.#queue.then(work).then(() => true, async (error) => {
      if (api.hasStatus(error, 409)) await this.#load();
      if (!api.hasStatus(error, 404, 410)) throw error;
      this.#hold(blank());
      this.dispatchEvent(new Event("lost"));
      return false;
    });
    this.#queue = done.catch(() => {}); // The caller reports it.
    return done;
  }

  async #load() {
    const id = recall("conversation");
    if (id) this.#hold(await api.getConversation(id));
  }

  /**
   * @param {Request} words
   * @param {string} idempotencyKey
   */
  async #take(words, idempotencyKey) {
    const request = { ...words, user: user(), conversation_id: recall("conversation") || undefined };
    const response = await api.ground(request, idempotencyKey);
    const { turns } = this.conversation;
    if (response.turn === turns.length + 1) {
      const { conversation_id: id, questions, facts, handoff } = response;
      this.#hold({ id, questions, facts, handoff, turns: [...turns, { request, response }] });
    } else {
      this.#hold(await api.getConversation(response.conversation_id)); // It has turns that this tab has not seen.
    }
  }

  /** @param {Conversation} conversation */
  #hold(conversation) {
    const seen = conversation.id === this.conversation.id ? this.conversation.turns.length : 0;
    if (seen === 0) this.#told.clear();
    for (const { response } of conversation.turns.slice(seen)) {
      for (const action of response.actions) this.#told.set(action.id, action.state);
    }
    this.conversation = conversation;
    save("conversation", conversation.id);
    this.select(conversation.turns.length > seen ? conversation.turns.length : Math.min(this.selected, seen));
  }
}
