// Which quiz a panel is: endless practice, a chapter's short check, or the fixed sheet that a teacher's link names.
/** @import { QuizGiven } from "../../static/messages.js" */
/** @import { Inputs } from "../../static/scripts/links.js" */
import * as address from "../../static/scripts/address.js";
import { sheetName } from "./quiz_places.js";

/**
 * @typedef {object} Quiz
 * @property {string} name Its place is stored under this. Endless practice has none.
 * @property {number} length
 * @property {Inputs | null} sheet
 * @property {string[]} topics Those that it starts with.
 */

/**
 * @param {QuizGiven} given
 * @param {string[]} allTopics
 * @returns {Quiz}
 */
export function whichQuiz({ chapter, check_length, usual_topics }, allTopics) {
  if (chapter) return { name: chapter, length: check_length, sheet: null, topics: [chapter] };
  const linked = address.inputs("quiz");
  // A released link may hold a pupil's place and score. Those belong to one browser, and never to a link.
  delete linked.at;
  delete linked.right;
  if ("seed" in linked) {
    const sheet = { count: "10", ...linked };
    return { name: sheetName(sheet), length: Number(sheet.count), sheet, topics: usual_topics };
  }
  const topics = linked.chapters ? allTopics.filter((topic) => linked.chapters.split(",").includes(topic)) : usual_topics;
  return { name: "", length: Infinity, sheet: null, topics };
}
