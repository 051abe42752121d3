// What a room made of a lesson's questions.
/** @import { DrawnSlide, SlidesGiven } from "../../static/messages.js" */
/** @import { Slide } from "./lesson_store.js" */

/** @typedef {Record<string, { answered: number, right: number } | undefined>} Results By `questionKey`. */

/** All but what the teacher may reword while the room's guesses stand. */
const identityOf = (/** @type {Slide} */ slide) => JSON.stringify({ ...slide, prompt: undefined, note: undefined, minutes: undefined });

/**
 * Tells a slide from a like one, in this lesson or another, wherever it is moved to.
 * @param {string} lesson Its name, which is long if a link holds the whole lesson.
 * @param {Slide[]} slides
 * @param {number} index
 */
export function slideName(lesson, slides, index) {
  const earlierTwins = slides.slice(0, index).filter((each) => identityOf(each) === identityOf(slides[index] ?? {}));
  return `${lesson.slice(-60)} ${earlierTwins.length}`;
}

/** @type {typeof slideName} */
export const questionKey = (lesson, slides, index) => slideName(lesson, slides, index) + identityOf(slides[index]);

/**
 * Each question that had a guess. The room missed it if fewer than two in three were right.
 * @param {string} lesson
 * @param {Slide[]} slides
 * @param {Pick<DrawnSlide, "title" | "rules">[]} drawn
 * @param {Results} results
 */
export const askedIn = (lesson, slides, drawn, results) => slides.flatMap((_, n) => {
  const result = results[questionKey(lesson, slides, n)];
  return result ? [{ ...result, number: n + 1, title: drawn[n].title, rules: drawn[n].rules, isMissed: 3 * result.right < 2 * result.answered }] : [];
});

/** @param {ReturnType<typeof askedIn>} asked */
export const missedRules = (asked) => [...new Set(asked.flatMap((each) => (each.isMissed ? each.rules : [])))];

/**
 * The inputs of a worksheet with a question on each of these rules, as far as one sheet allows.
 * @param {string[]} rules
 * @param {Pick<SlidesGiven, "usual_sheet" | "most_questions">} given
 */
export function worksheetOn(rules, { usual_sheet, most_questions }) {
  const count = Math.min(Math.max(Number(usual_sheet.count), rules.length), most_questions);
  return { ...usual_sheet, rules: rules.join(), count: String(count) };
}
