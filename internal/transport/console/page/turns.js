// Reads who said what in a conversation's turns, and how each ended.

import { badge } from "./widgets.js";

/** @import { Request, Response, Turn } from "../wire.js" */

/**
 * What the user typed, or the labels of the options that they chose.
 * @param {Request} request
 * @param {Turn[]} turns
 */
export function wordsOf({ text, answers = [] }, turns) {
  const asked = turns.flatMap((turn) => turn.response.questions);
  const chosen = answers.map((answer) => answer.text ?? asked
    .findLast((question) => question.id === answer.question_id)
    ?.options.find((option) => option.id === answer.option_id)?.label ?? answer.option_id);
  return [text, ...chosen].filter(Boolean).join("\n");
}

/**
 * Whether the turn was written by the person who took the conversation over.
 * @param {Response} response
 */
export function isByPerson({ turn, replies }) {
  return replies.some((reply) => reply.turn === turn);
}

/**
 * Cuts from a response's text the person's replies that it passes on, since those have turns of their own.
 * @param {string} text
 * @param {Response} response
 * @param {Turn[]} turns
 */
export function ownWords(text, response, turns) {
  const passedOn = response.replies.filter(({ turn }) => turn !== response.turn);
  return passedOn.reduce((rest, { turn }) => rest.replace(turns[turn - 1]?.response.preface ?? "", ""), text).trim();
}

/**
 * A turn that only tells of actions has the status "resolved" whatever became of them, so it shows their states instead.
 * @param {Response} response
 */
export function badgesOf(response) {
  if (isByPerson(response)) return [badge("status", "person")];
  const { status, results, actions } = response;
  const moved = actions.filter(({ state }) => !state.startsWith("needs_"));
  const onlyNews = moved.length > 0 && results.length === 0 && ["resolved", "cancelled"].includes(status);
  return [...(onlyNews ? [] : [badge("status", status)]), ...moved.map(({ state }) => badge("action", state))];
}
