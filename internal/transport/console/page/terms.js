// Finds the domain's own words that begin as a text ends.

/** @import { Completion, Domain, Named } from "../wire.js" */

/** Fewer letters than this begin too many words. A Hangul syllable has two or three. */
const fewestLetters = 3;
const mostWords = 3;

/**
 * Drops case, accents and spacing, and takes syllables apart, so that one half typed begins the whole.
 * @param {string} text
 */
const lettersOf = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * @param {Domain} domain
 * @returns {(typed: string) => Completion[]}
 */
export function termCompleter({ types, relations, concepts, measures, thresholds, intents }) {
  const attributes = [...types, ...relations].flatMap((owner) => owner.attributes);
  const termsOf = (/** @type {Named} */ { terms }) => Object.values(terms).flatMap((list) => list ?? []);
  const words = [...new Set([
    ...[...types, ...concepts, ...measures, ...attributes, ...relations, ...thresholds, ...intents].flatMap(termsOf),
    ...attributes.flatMap(({ values, samples, complete }) => [...values.flatMap(termsOf), ...(complete ? samples : [])]),
  ])].map((text) => ({ text, letters: lettersOf(text) }));

  return (typed) => [...typed.matchAll(/[\p{L}\p{N}]\S*/gu)].slice(-mostWords).flatMap(({ index }) => {
    const replaces = typed.slice(index);
    const begun = lettersOf(replaces);
    // After a space, only a term of several words goes on.
    const goesOn = (/** @type {string} */ text) => !/\s$/.test(replaces) || text.toLowerCase().startsWith(replaces.toLowerCase());
    return words
      .filter(({ text, letters }) => begun.length >= fewestLetters && letters !== begun && letters.startsWith(begun) && goesOn(text))
      .map(({ text }) => ({ text, replaces }));
  });
}
