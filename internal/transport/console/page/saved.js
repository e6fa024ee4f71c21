// What outlives a reload. It is for this tab only, so that no key stays on the disk, unless it is "kept".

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

/** @param {string} name */
export function recallKept(name) {
  try {
    return localStorage.getItem(`grounder.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * Saves for every later tab of this browser.
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`grounder.${name}`, value);
  } catch {
    // A browser that denies it asks to be forgotten.
  }
}
