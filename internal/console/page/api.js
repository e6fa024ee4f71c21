// Calls the service. Paths are relative, so the page also works below a proxy's prefix.

import { askForKey, keyFor } from "./keys.js";

/** @import { Action, Conversation, Domain, Request, Response, Result, Stats } from "../wire.js" */
/** @import { Slot } from "./keys.js" */
/** @typedef {{ method?: string, body?: object, headers?: Record<string, string>, unattended?: boolean }} Call */

/** A refusal by the service. Its status is 0 when no answer came. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   * @param {Slot} role The role that the call needed.
   */
  constructor(status, detail, role) {
    super(detail);
    this.status = status;
    this.role = role;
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

/**
 * Asks for a key and tries again on a 401, unless the call is unattended.
 * @template Reply
 * @param {Slot} role
 * @param {string} path
 * @param {Call} [options]
 * @returns {Promise<Reply>}
 */
async function call(role, path, options = {}) {
  const { slot, secret } = keyFor(role);
  const headers = new Headers(options.headers);
  if (secret) headers.set("Authorization", bearer(secret));
  if (options.body) headers.set("Content-Type", "application/json");
  const [response, text] = await fetch(path, {
    method: options.method, headers, body: JSON.stringify(options.body), cache: "no-store", signal: AbortSignal.timeout(patience),
  }).then(async (answer) => /** @type {const} */ ([answer, await answer.text()]))
    .catch((cause) => Promise.reject(new Problem(0, String(cause), role)));

  if (response.ok) return JSON.parse(text || "null");
  if (response.status === 401 && !options.unattended && await askForKey(slot, secret ? "keyRefused" : "keyNeeded")) {
    return call(role, path, options);
  }
  const isProblem = response.headers.get("Content-Type")?.includes("json");
  throw new Problem(response.status, isProblem ? JSON.parse(text).detail : response.statusText, role);
}

/** @type {() => Promise<Domain>} */
export const getDomain = () => call("first", "domain");

/** @type {(request: Request, idempotencyKey: string) => Promise<Response>} */
export const ground = (body, idempotencyKey) =>
  call("agent", "ground", { method: "POST", body, headers: { "Idempotency-Key": idempotencyKey } });

/** @type {(id: string) => Promise<Conversation>} */
export const getConversation = (id) => call("agent", `conversations/${id}`);

/** @type {(id: string, fact: string) => Promise<null>} */
export const forgetFact = (id, fact) =>
  call("agent", `conversations/${id}/facts/${encodeURIComponent(fact)}`, { method: "DELETE" });

/** @type {(id: string, turn: number, offset: number, limit: number) => Promise<Result[]>} */
export const getResults = (id, turn, offset, limit) =>
  call("agent", `conversations/${id}/turns/${turn}/results?offset=${offset}&limit=${limit}`);

/** @type {(id: string) => Promise<Action>} */
export const getAction = (id) => call("agent", `actions/${id}`, { unattended: true });

/** @type {(unattended: boolean) => Promise<Action[]>} */
export const getWaiting = (unattended) => call("approver", "actions?state=needs_approval", { unattended });

/** @type {(id: string, approve: boolean, reason: string) => Promise<Action>} */
export const decide = (id, approve, reason) =>
  call("approver", `actions/${id}/decision`, { method: "POST", body: { approve, reason } });

/** @type {() => Promise<Stats>} */
export const getStats = () => call("admin", "stats");
