// The keys that the page sends, and the dialog that asks for one.

import { byId } from "./dom.js";
import { say } from "./language.js";
import { recall, save } from "./saved.js";

/** @import { Role } from "../wire.js" */
/**
 * The first key serves every role until one is given another. A key cannot
 * approve its own action, so one person who tries both sides needs two.
 * @typedef {Role | "first"} Slot
 */

/** @type {Slot[]} */
const slots = ["first", "agent", "approver", "admin"];
const dialog = byId("key-dialog", HTMLDialogElement);
const input = byId("key", HTMLInputElement);

/** @type {Promise<boolean> | undefined} */
let asking;

/** @param {Slot} role */
export function keyFor(role) {
  const slot = recall(`key.${role}`) ? role : "first";
  return { slot, secret: recall(`key.${slot}`) };
}

export function forgetKeys() {
  for (const slot of slots) save(`key.${slot}`, "");
}

export function offerSignOut() {
  byId("sign-out", HTMLElement).hidden = !slots.some((slot) => recall(`key.${slot}`));
}

/**
 * Resolves to whether a key was given. Calls that are refused together share one dialog.
 * @param {Slot} slot
 * @param {"keyNeeded" | "keyRefused" | "keyForRole"} reason
 */
export function askForKey(slot, reason) {
  asking ??= new Promise((resolve) => {
    byId("key-reason", HTMLElement).textContent = say(reason, slot);
    dialog.returnValue = "";
    dialog.addEventListener("close", () => {
      const given = dialog.returnValue === "use";
      if (given) save(`key.${slot}`, input.value.trim());
      input.value = "";
      asking = undefined;
      offerSignOut();
      resolve(given);
    }, { once: true });
    dialog.showModal();
  });
  return asking;
}
