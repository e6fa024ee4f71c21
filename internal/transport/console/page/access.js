// Who is signed in. While the service does not accept the key, the page shows nothing but the form that asks for one.

import { getCaller, hasStatus } from "./api.js";
import { byId } from "./dom.js";
import { setPhrase } from "./language.js";
import { recall, save } from "./saved.js";
import { startUser } from "./user.js";

/** @import { Caller, Role, Word } from "../wire.js" */

const form = byId("sign-in", HTMLFormElement);
const input = byId("key", HTMLInputElement);

/** @type {Caller | undefined} */
let caller;

/** @param {Role} role */
export const may = (role) => caller?.roles.includes(role) ?? false;

/** @param {string | null} name Of a key. */
export const isMine = (name) => name !== null && name === caller?.name;

/** @param {Word} word */
export const ownsWord = ({ owner }) => owner === caller?.name;

/** Resolves once the service accepts the key. The page keeps what it holds only for the same caller. */
export async function checkKey() {
  const accepted = await identify();
  if (caller && JSON.stringify(accepted) !== JSON.stringify(caller)) return leave();
  if (!caller) showWhatIsAllowed(accepted);
  caller = accepted;
  document.body.classList.remove("locked");
}

export function signOut() {
  save("key", "");
  leave();
}

/** @returns {Promise<never>} */
function leave() {
  for (const name of ["conversation", "draft", "user", "view"]) save(name, "");
  location.reload();
  return new Promise(() => {});
}

async function identify() {
  for (let reason = /** @type {"keyRevoked" | "keyRefused"} */ ("keyRevoked"); ; reason = "keyRefused") {
    try {
      return await getCaller();
    } catch (error) {
      if (!hasStatus(error, 401)) throw error;
      await askForKey(recall("key") ? reason : "keyNeeded");
    }
  }
}

/**
 * @param {"keyNeeded" | "keyRefused" | "keyRevoked"} reason
 * @returns {Promise<void>}
 */
function askForKey(reason) {
  save("key", "");
  setPhrase(byId("key-reason", HTMLElement), reason);
  document.body.classList.add("locked");
  form.hidden = false;
  input.focus();
  return new Promise((resolve) => form.addEventListener("submit", (event) => {
    event.preventDefault();
    save("key", input.value.trim());
    form.reset();
    form.hidden = true;
    resolve();
  }, { once: true }));
}

/** @param {Caller} accepted */
function showWhatIsAllowed({ name, roles }) {
  for (const element of document.querySelectorAll("[data-needs]")) {
    element.toggleAttribute("hidden", !roles.some((role) => role === element.getAttribute("data-needs")));
  }
  startUser(name);
  byId("sign-out", HTMLElement).hidden = name === null;
}
