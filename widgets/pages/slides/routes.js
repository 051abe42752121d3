// Which lesson is open, and at which slide. The address holds it after the #, so a teacher's words never reach a host.
/** @import { Lesson } from "./lesson_store.js" */
import { inputsIn } from "../../static/scripts/links.js";

/**
 * @typedef {object} Route
 * @property {"lesson" | "mine" | "copy"} from A ready lesson, one of the reader's own, or one that a link holds whole.
 * @property {string} name Its id, or the link's code.
 * @property {number} slide From 1. With 0 it is not being presented.
 */

/**
 * @param {string} hash
 * @returns {Route | null}
 */
export function routeIn(hash) {
  const parts = new URLSearchParams(hash.slice(1));
  const from = /** @type {const} */ (["lesson", "mine", "copy"]).find((each) => parts.has(each));
  if (!from) return null;
  const number = Math.floor(Number(parts.get("slide"))) || 1;
  return { from, name: parts.get(from) ?? "", slide: parts.has("slide") ? Math.max(1, number) : 0 };
}

/** @param {Route} route */
export const hashOf = ({ from, name, slide }) => `#${from}=${encodeURIComponent(name)}${slide ? `&slide=${slide}` : ""}`;

/**
 * The slide that a link such as ?lesson=power-and-greed-2 names.
 * @param {URLSearchParams} query
 * @param {Record<string, number[] | undefined>} linkedSlides
 * @returns {Route | null}
 */
export function linkedStep(query, linkedSlides) {
  const [, name, step] = query.get("lesson")?.match(/^(.*?)(?:-(\d+))?$/) ?? [];
  if (name === undefined) return null;
  return { from: "lesson", name, slide: linkedSlides[name]?.[Number(step) - 1] ?? 1 };
}

/**
 * Such a link shows the figures that it holds, which may not be the slide's.
 * @param {Lesson} lesson
 * @param {number} number
 * @param {URLSearchParams} query
 * @returns {Lesson}
 */
export function withLinkedInputs(lesson, number, query) {
  const id = query.get("present") ?? "";
  const slides = lesson.slides.map((slide, n) => (n + 1 === number && slide.id === id ? { ...slide, inputs: inputsIn(query, id) } : slide));
  return { ...lesson, slides };
}
