// The lesson that is open: its text, wherever that comes from, Python's drawing of it, and the links that lead to it.
/** @import { Drawn, LessonRead, ReadLesson, Refusal, ShowLesson, SlidesGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { LessonStore } from "./lesson_store.js" */
/** @import { Route } from "./routes.js" */
import * as address from "../../static/scripts/address.js";
import { isRefusal } from "../../static/scripts/connection.js";
import * as house from "../../static/scripts/house.js";
import { editable } from "./lesson_store.js";
import { linkedStep, withLinkedInputs } from "./routes.js";

const MISSING = {
  lesson: "This book has no such lesson.",
  mine: "That lesson is not in this browser. To send one to another, use Copy link or Download.",
  copy: "",
};

export class OpenLesson {
  /** @type {Route | null} */
  route = null;
  /** @type {Map<string, string | Refusal>} What Python read from each link's code. */
  #copies = new Map();
  /** @type {{ text: string, house: string, reply: Drawn | Refusal } | null} Python's last answer, and what it was for. */
  #last = null;
  #connection;
  #given;
  #lessons;

  /**
   * @param {Connection} connection
   * @param {SlidesGiven} given
   * @param {LessonStore} lessons
   */
  constructor(connection, given, lessons) {
    this.#connection = connection;
    this.#given = given;
    this.#lessons = lessons;
    /** The slide that the address's query names, with figures of its own. */
    this.linkedStep = linkedStep(address.query, given.linked_slides);
  }

  /** As it is saved. Null if it is missing, or if Python has yet to read its link. */
  text() {
    if (!this.route) return null;
    const { from, name } = this.route;
    if (from === "mine") return this.#lessons.read(name);
    const text = from === "copy" ? this.#copies.get(name) : this.#given.ready[name];
    if (typeof text !== "string") return null;
    if (name !== this.linkedStep?.name) return text;
    const lesson = editable(text);
    return lesson ? JSON.stringify(withLinkedInputs(lesson, this.linkedStep.slide, address.query)) : text;
  }

  /** Why it cannot be opened at all, if it cannot. */
  whyMissing() {
    if (!this.route || this.text() !== null) return "";
    const copy = this.#copies.get(this.route.name);
    return typeof copy === "object" ? copy.reason : MISSING[this.route.from];
  }

  #reply() {
    const last = this.#last;
    return last && last.text === this.text() && last.house === house.text() ? last.reply : null;
  }

  /** Its slides, if Python has drawn them for the lesson as it stands. */
  drawn() {
    const reply = this.#reply();
    return reply && !isRefusal(reply) ? reply : null;
  }

  /** Why Python would not draw it, if it would not. */
  whyRefused() {
    const reply = this.#reply();
    return reply && isRefusal(reply) ? reply.reason : "";
  }

  /**
   * Has Python read and draw it, unless that has been done.
   * @param {(text: string, drawn: Drawn) => void} onDrawn
   */
  async load(onDrawn) {
    const { route } = this;
    if (route?.from === "copy" && !this.#copies.has(route.name)) {
      const reply = await this.read({ code: route.name });
      this.#copies.set(route.name, isRefusal(reply) ? reply : reply.lesson);
    }
    const text = this.text();
    if (text === null || this.#reply()) return;
    const rules = house.text();
    const reply = await this.draw(text, false);
    this.#last = { text, house: rules, reply };
    if (!isRefusal(reply)) onDrawn(text, reply);
  }

  /** @param {Omit<ReadLesson, "house">} linkOrFile */
  async read(linkOrFile) {
    return /** @type {LessonRead | Refusal} */ (await this.#connection.ask({ house: "default", ...linkOrFile }));
  }

  /**
   * @param {string} lesson
   * @param {boolean} prints
   */
  async draw(lesson, prints) {
    const slides = editable(lesson)?.slides ?? [];
    const named = this.#given.puzzles.filter(({ id }) => slides.some((slide) => slide.id === id));
    const id = this.route?.from === "lesson" ? this.route.name : "";
    /** @type {ShowLesson} */
    const request = { house: house.text(), lesson, id, prints, puzzles: Object.fromEntries(named.map((each) => [each.id, each.written])) };
    return /** @type {Drawn | Refusal} */ (await this.#connection.ask(request));
  }

  /**
   * Where a link to it leads. A ready lesson needs only its name and slide. Any other travels as a code.
   * @param {number} slide
   * @param {string} code
   * @returns {Route}
   */
  routeForLink(slide, code, slideInCode = slide) {
    const { route } = this;
    if (route?.from === "lesson" && route.name !== this.linkedStep?.name) return { ...route, slide };
    return { from: "copy", name: code, slide: slideInCode };
  }
}
