// The person whose words and conversations these are: the key's name, unless they have given their own.

import { byId, fill } from "./dom.js";
import { keep, recall, recallKept, save } from "./saved.js";

/** Everyone on a server with no keys, until they give a name. */
const guest = "guest";

/** @type {string | null} */
let keyName = null;

export const user = () => recall("user");

/**
 * A tab holds on to its user, as its conversation does, whatever name another tab gives later.
 * @param {string | null} name Of the key.
 */
export function startUser(name) {
  keyName = name;
  become(user() || recallKept(`user.${name ?? ""}`));
}

/** @param {string} name With none, the user is the key again. */
export function rename(name) {
  keep(`user.${keyName ?? ""}`, name);
  become(name);
}

/** @param {string} name */
function become(name) {
  save("user", name || (keyName ?? guest));
  fill(byId("caller", HTMLElement), keyName === null || keyName === user() ? user() : `${user()} (${keyName})`);
}
