// Calls the service. Paths are relative, so the page also works below a proxy's prefix.

import { recall } from "./saved.js";

/** @import { Action, Caller, Completion, Conversation, Domain, Handoff, ListedConversation, Namesake, Request, Response, Result, Stats, Suggestion, Word, WordList } from "../wire.js" */
/** @typedef {{ method?: string, body?: object, idempotencyKey?: string }} Call */

/** A refusal by the service. Its status is 0 when no answer came. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {...number} statuses
 */
export function hasStatus(error, ...statuses) {
  return error instanceof Problem && statuses.includes(error.status);
}

const patience = 120_000;

/**
 * A header holds bytes, so a secret that is not ASCII goes as its UTF-8.
 * @param {string} secret
 */
const bearer = (secret) => `Bearer ${String.fromCharCode(...new TextEncoder().encode(secret))}`;

/** crypto.randomUUID is missing from a page that is served over plain HTTP. */
export const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * A call with a body is a POST.
 * @template Reply
 * @param {string} path
 * @param {Call} [options]
 * @returns {Promise<Reply>}
 */
async function call(path, { body, method = body ? "POST" : "GET", idempotencyKey } = {}) {
  const headers = new Headers();
  if (recall("key")) headers.set("Authorization", bearer(recall("key")));
  if (body) headers.set("Content-Type", "application/json");
  if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);
  const [response, text] = await fetch(path, {
    method, headers, body: JSON.stringify(body), cache: "no-store", signal: AbortSignal.timeout(patience),
  }).then(async (answer) => /** @type {const} */ ([answer, await answer.text()]))
    .catch((cause) => Promise.reject(new Problem(0, String(cause))));

  if (response.ok) return JSON.parse(text || "null");
  const isProblem = response.headers.get("Content-Type")?.includes("json");
  throw new Problem(response.status, isProblem ? JSON.parse(text).detail : response.statusText);
}

/** @type {() => Promise<Caller>} */
export const getCaller = () => call("caller");

/** @type {() => Promise<Domain>} */
export const getDomain = () => call("domain");

/** @type {(request: Request, idempotencyKey: string) => Promise<Response>} */
export const ground = (body, idempotencyKey) => call("ground", { body, idempotencyKey });

/** @type {(text: string, user: string) => Promise<Completion[]>} */
export const completeName = (text, user) => call("complete", { body: { text, user } }).then(({ completions }) => completions);

/** @type {(ids: string[]) => Promise<Namesake[]>} */
export const tellApart = (ids) => call("namesakes", { body: { ids } }).then(({ namesakes }) => namesakes);

/** @type {(user: string, limit: number) => Promise<ListedConversation[]>} */
export const getConversations = (user, limit) =>
  call(`conversations?user=${encodeURIComponent(user)}&limit=${limit}`).then(({ conversations }) => conversations);

/** @type {(id: string) => Promise<Conversation>} */
export const getConversation = (id) => call(`conversations/${id}`);

/** @type {(id: string, fact: string) => Promise<null>} */
export const forgetFact = (id, fact) => call(`conversations/${id}/facts/${encodeURIComponent(fact)}`, { method: "DELETE" });

/** @type {(id: string, turn: number, offset: number, limit: number) => Promise<Result[]>} */
export const getResults = (id, turn, offset, limit) => call(`conversations/${id}/turns/${turn}/results?offset=${offset}&limit=${limit}`);

/** With no user, the domain's. @type {(user: string) => Promise<WordList>} */
export const getWords = (user) => call(`words?user=${encodeURIComponent(user)}`);

/** @type {(id: string) => Promise<null>} */
export const forgetWord = (id) => call(`words/${id}`, { method: "DELETE" });

/** @type {() => Promise<Suggestion[]>} */
export const getSuggestions = () => call("words/suggestions").then(({ suggestions }) => suggestions);

/** @type {(suggestion: string, value: string, confirm: boolean) => Promise<Word>} */
export const addWord = (suggestion, value, confirm) => call("words", { body: { suggestion, value, confirm } });

/** @type {(id: string) => Promise<Action>} */
export const getAction = (id) => call(`actions/${id}`);

/** @type {() => Promise<Action[]>} */
export const getWaiting = () => call("actions?state=needs_approval");

/** @type {(id: string, approve: boolean, reason: string, idempotencyKey: string) => Promise<Action>} */
export const decide = (id, approve, reason, idempotencyKey) => call(`actions/${id}/decision`, { body: { approve, reason }, idempotencyKey });

/** @type {() => Promise<Handoff[]>} */
export const getHandoffs = () => call("handoffs?state=open").then(({ handoffs }) => handoffs);

/** @type {(id: string) => Promise<Handoff>} */
export const getHandoff = (id) => call(`handoffs/${id}`);

/** @type {(id: string, text: string, close: boolean, idempotencyKey: string) => Promise<Handoff>} */
export const replyTo = (id, text, close, idempotencyKey) => call(`handoffs/${id}/reply`, { body: { text, close }, idempotencyKey });

/** @type {() => Promise<Stats>} */
export const getStats = () => call("stats");
