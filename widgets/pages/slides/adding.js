// "Add to my lesson", on any page.
/** @import { Slide } from "./lesson_store.js" */
import { closest, element, findAll } from "../../static/scripts/dom.js";
import * as house from "../../static/scripts/house.js";
import { pageAddress } from "../../static/scripts/links.js";
import { site } from "../../static/scripts/site.js";
import { storage } from "../../static/scripts/storage.js";
import { hashOf } from "./routes.js";
import { LONGEST_INPUT, MOST_INPUTS, MOST_SLIDES, LessonStore, lessonTitle } from "./lesson_store.js";

const SHOWN_FOR = 8000;
let hideTimer = 0;

/** @param {Slide} slide */
export function addToLesson(slide) {
  const notices = document.querySelector(".notices");
  if (!site || !notices) return;
  const lessons = new LessonStore(storage);
  const { id, outcome, number } = lessons.add(slide);
  const title = `“${lessonTitle(lessons.read(id))}”`;
  const words = {
    added: `Added to ${title}, as slide ${number}.`,
    repeated: `That is slide ${number} of ${title}.`,
    full: `${title} is full: a lesson can have ${MOST_SLIDES} slides.`,
    "too long": `That was not added. A slide can have ${MOST_INPUTS} inputs, of ${LONGEST_INPUT} characters each.`,
    unsaved: "That was not added, since this browser cannot store it.",
  };
  const href = pageAddress(site, "slides", hashOf({ from: "mine", name: id, slide: 0 }));
  const status = element("p", { role: "status" });
  const open = element("a", { className: "button", href, hidden: outcome === "unsaved" }, "Open the lesson");
  const dismiss = element("button", { type: "button", className: "quiet", ariaLabel: "Dismiss", onclick: () => notice.remove() }, "✕");
  const notice = element("div", { className: "notice added" }, status, open, dismiss);
  findAll(notices, ".added").forEach((each) => each.remove());
  notices.append(notice);
  requestAnimationFrame(() => status.append(words[outcome])); // a screen reader reads only what changes
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => {
    if (!notice.matches(":hover, :focus-within")) notice.remove();
  }, SHOWN_FOR);
}

/** A rule's text belongs to no panel. */
export function startAddingRules() {
  document.addEventListener("click", ({ target }) => {
    const id = closest(target, "[data-add-rule]")?.dataset.addRule;
    if (id) addToLesson({ kind: "rule", id, house: house.readable() });
  });
}
