// What stands around the editor's rows: the reader's lessons, the open one's heading and buttons, and any trouble.
/** @import { Lesson, LessonStore } from "./lesson_store.js" */
/** @import { OpenLesson } from "./open_lesson.js" */
import { element, find } from "../../static/scripts/dom.js";
import { lessonTitle } from "./lesson_store.js";
import { hashOf } from "./routes.js";

const WHOSE = {
  lesson: "This is a ready lesson. To change it, edit a copy.",
  copy: "This lesson came in a link. To keep it or change it, edit a copy.",
  mine: "It is saved in this browser as you type.",
  unsaved: "This browser cannot store it, so it will last only while this page is open. Download it to keep it.",
};

/**
 * @param {HTMLElement} box
 * @param {string} words With none, the box is hidden.
 */
export function warn(box, words) {
  box.hidden = !words;
  find(box, "p").textContent = words;
}

/**
 * @param {HTMLElement} root
 * @param {LessonStore} lessons
 * @param {OpenLesson} current
 */
export function showList(root, lessons, current) {
  const { route } = current;
  const links = lessons.ids().map((id) => {
    const href = hashOf({ from: "mine", name: id, slide: 0 });
    const ariaCurrent = String(route?.from === "mine" && route.name === id);
    return element("li", {}, element("a", { className: "button", href, ariaCurrent }, lessonTitle(lessons.read(id))));
  });
  const missing = current.whyMissing();
  find(root, "[data-mine]").replaceChildren(...links);
  warn(find(root, ".shelf [data-missing]"), missing);
  find(root, "[data-waiting]").textContent = route && current.text() === null && !missing ? "Opening the lesson…" : "";
  find(root, "[data-empty]").hidden = Boolean(route);
}

/**
 * @param {HTMLElement} editor
 * @param {OpenLesson} current
 * @param {object} about
 * @param {Lesson | null} about.lesson Null if it cannot be read.
 * @param {boolean} about.isUnsaved
 * @param {number} about.leftAt The slide to go on from.
 */
export function showHead(editor, current, { lesson, isUnsaved, leftAt }) {
  const { route } = current;
  const isOwn = route?.from === "mine";
  const refused = current.whyRefused();
  const slides = lesson?.slides.length ?? 0;
  const button = (/** @type {string} */ action) => find(editor, `.lesson-tools [data-do=${action}]`);
  editor.hidden = current.text() === null;
  warn(find(editor, "[data-trouble]"), refused && isOwn ? `${refused} It is left as it is.` : refused);
  find(editor, "h2").textContent = lessonTitle(current.text());
  find(editor, "[data-whose]").textContent = route && lesson ? WHOSE[isUnsaved ? "unsaved" : route.from] : "";
  for (const action of ["present", "share", "handout", "plan"]) button(action).hidden = !slides;
  button("copy").hidden = !lesson;
  button("delete").hidden = !isOwn;
  button("go-on").hidden = leftAt < 2 || leftAt > slides;
  button("go-on").textContent = `Go on from slide ${leftAt}`;
}
