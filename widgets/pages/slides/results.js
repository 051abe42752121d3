// What a room made of a lesson's questions.
/** @import { DrawnSlide } from "../../static/messages.js" */
/** @import { Slide } from "./stored.js" */

/** @typedef {Record<string, { answered: number, right: number } | undefined>} Results By `questionKey`. */

/** A prompt may be reworded, or a slide moved, while the room is open. */
export const questionKey = (/** @type {Slide} */ { kind, id, inputs, ticket, house, guess, answer }) => JSON.stringify([kind, id, inputs, ticket, house, guess, answer]);

/**
 * Each question that had a guess. The room missed it if fewer than two in three were right.
 * @param {Slide[]} slides
 * @param {Pick<DrawnSlide, "title" | "rules">[]} drawn
 * @param {Results} results
 */
export const askedIn = (slides, drawn, results) => slides.flatMap((slide, n) => {
  const result = results[questionKey(slide)];
  return result ? [{ ...result, number: n + 1, title: drawn[n].title, rules: drawn[n].rules, isMissed: 3 * result.right < 2 * result.answered }] : [];
});

/** @param {ReturnType<typeof askedIn>} asked */
export const missedRules = (asked) => [...new Set(asked.flatMap((each) => (each.isMissed ? each.rules : [])))];
