// "Add to my lesson", on any page.
/** @import { Slide } from "./stored.js" */
import { closest, element, findAll } from "../../static/scripts/dom.js";
import * as house from "../../static/scripts/house.js";
import { pageAddress } from "../../static/scripts/links.js";
import { site } from "../../static/scripts/site.js";
import { storage } from "../../static/scripts/storage.js";
import { hashOf } from "./places.js";
import { LONGEST_INPUT, MOST_INPUTS, MOST_SLIDES, Shelf, lessonTitle } from "./stored.js";

const SHOWN_FOR = 8000;
let hiding = 0;

/** @param {Slide} slide */
export function addToLesson(slide) {
  const notices = document.querySelector(".notices");
  if (!site || !notices) return;
  const shelf = new Shelf(storage);
  const { id, outcome, number } = shelf.add(slide);
  const title = `“${lessonTitle(shelf.read(id))}”`;
  const words = {
    added: `Added to ${title}, as slide ${number}.`,
    repeated: `That is slide ${number} of ${title}.`,
    full: `${title} is full: a lesson can have ${MOST_SLIDES} slides.`,
    "too long": `That was not added. A slide can have ${MOST_INPUTS} inputs, of ${LONGEST_INPUT} characters each.`,
    unsaved: "That was not added, since this browser cannot store it.",
  };
  const href = pageAddress(site, "slides", hashOf({ from: "mine", name: id, slide: 0 }));
  const [said, open] = [element("p", { role: "status" }), element("a", { className: "button", href, hidden: outcome === "unsaved" }, "Open the lesson")];
  const notice = element("div", { className: "notice added" }, said, open, element("button", { type: "button", className: "quiet", ariaLabel: "Dismiss", onclick: () => notice.remove() }, "✕"));
  findAll(notices, ".added").forEach((each) => each.remove());
  notices.append(notice);
  requestAnimationFrame(() => said.append(words[outcome])); // a screen reader reads only what changes
  clearTimeout(hiding);
  hiding = setTimeout(() => notice.matches(":hover, :focus-within") || notice.remove(), SHOWN_FOR);
}

/** A rule's text belongs to no panel. */
export function startAddingRules() {
  document.addEventListener("click", ({ target }) => {
    const id = closest(target, "[data-add-rule]")?.dataset.addRule;
    if (id) addToLesson({ kind: "rule", id, house: house.readable() });
  });
}
