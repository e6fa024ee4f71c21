// What outlives a reload. It is kept for this tab only, so no key stays on the disk.

/** Stands in for the storage in a browser that denies it. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? sessionStorage.getItem(`grounder.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function save(name, value) {
  try {
    sessionStorage.setItem(`grounder.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
