// The reader's language: the page's own words, and how numbers and dates are written.

import { html } from "./dom.js";
import { english } from "./english.js";
import { korean } from "./korean.js";
import { recall, save } from "./saved.js";

/** @import { Named, Period } from "../wire.js" */
/** @typedef {keyof typeof english.text} Phrase */
/** @typedef {keyof typeof english.names} Vocabulary */

/** @returns {"ko" | "en"} */
export function language() {
  return (recall("language") || navigator.language).startsWith("ko") ? "ko" : "en";
}

export function switchLanguage() {
  save("language", language() === "ko" ? "en" : "ko");
}

const words = () => (language() === "ko" ? korean : english);

/**
 * @param {Phrase} phrase
 * @param {...(string | number)} values Replace {0}, {1} and so on.
 */
export function say(phrase, ...values) {
  return words().text[phrase].replace(/\{(\d)\}/g, (_, i) => {
    const value = values[Number(i)];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * Translates one of the API's fixed words. One that the page does not know is shown as it came.
 * @param {Vocabulary} vocabulary
 * @param {string} value
 */
export function nameOf(vocabulary, value) {
  return new Map(Object.entries(words().names[vocabulary])).get(value) ?? value.replaceAll("_", " ");
}

/**
 * The domain's own word for one of its types or attributes.
 * @param {Named[] | undefined} among
 * @param {string} name
 */
export function termOf(among, name) {
  return among?.find((named) => named.name === name)?.terms[language()]?.[0] ?? name.replaceAll("_", " ");
}

/**
 * Words an element so that it follows a change of language.
 * @param {HTMLElement} element
 * @param {Phrase} text
 */
export function setPhrase(element, text) {
  element.dataset.text = text;
  element.textContent = say(text);
  return element;
}

/** @param {Phrase} text */
export const phrase = (text) => setPhrase(html("span", {}), text);

/** Fills in the elements that name a phrase. */
export function translatePage() {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(/** @type {Phrase} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(/** @type {Phrase} */ (element.getAttribute("data-label")));
    if (element.matches("input, textarea")) element.setAttribute("placeholder", element.ariaLabel);
  }
}

/**
 * Keeps at least three digits of a small number.
 * @param {number} value
 */
export function formatNumber(value, decimals = 2) {
  return value.toLocaleString(language(), {
    maximumFractionDigits: decimals, maximumSignificantDigits: 3, roundingPriority: "morePrecision",
  });
}

/** @param {string} text That may hold a comparison. */
export function formatSigns(text) {
  return text.replace(">=", "≥").replace("<=", "≤");
}

/**
 * @param {string | number} moment In RFC 3339, or milliseconds.
 * @param {"short" | "medium"} [timeStyle]
 */
export function formatMoment(moment, timeStyle = "short") {
  return new Date(moment).toLocaleString(language(), { dateStyle: "medium", timeStyle });
}

/**
 * Writes a period's first and last day as the domain's zone has them, wherever the reader is.
 * @param {Period} period
 */
export function formatPeriod({ start, end }) {
  const first = start?.slice(0, 10) ?? "…";
  const last = end ? new Date(Date.parse(`${end.slice(0, 19)}Z`) - 1).toISOString().slice(0, 10) : "…";
  return first === last ? first : `${first} – ${last}`;
}
