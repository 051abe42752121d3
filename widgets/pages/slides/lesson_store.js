// The reader's own lessons, in the browser's storage. Editing needs no Python, so any page can add a slide at once.
/** @import { Store } from "../../static/scripts/storage.js" */
import { areEqual, fieldsOf, isRecord, parsed } from "../../static/scripts/json.js";

/** @typedef {Record<string, unknown>} Slide docs/formats.md gives its fields. */
/** @typedef {{ format: string, version: number, title: string, aims?: string, slides: Slide[] }} Lesson */

export const MOST_SLIDES = 60;
/** Past these, Python would refuse the whole lesson. */
export const LONGEST_INPUT = 400;
export const MOST_INPUTS = 20;
export const NEW_LESSON = JSON.stringify({ format: "rulebook-lesson", version: 1, title: "My lesson", aims: "", slides: [] });
const CHOSEN_LESSON = "chosen-lesson";
export const LESSON_PREFIX = "lesson:";

/**
 * Null if it is damaged or newer, and so must not be edited. Python names the cause.
 * @param {string | null} text
 */
export function editable(text) {
  const saved = fieldsOf(parsed(text));
  const isWhole = typeof saved.title === "string" && Array.isArray(saved.slides) && saved.slides.every(isRecord);
  return isWhole && saved.format === "rulebook-lesson" && saved.version === 1 ? /** @type {Lesson} */ (saved) : null;
}

/** @param {string | null} text */
export function lessonTitle(text) {
  const { title } = fieldsOf(parsed(text));
  return typeof title === "string" ? title.trim().slice(0, 80) || "Untitled" : "A lesson that cannot be read";
}

/** What a slide shows, without what the teacher wrote about it. */
export const subjectOf = (/** @type {Slide} */ { kind, id, inputs, ticket, house }) => JSON.stringify([kind, id, inputs, ticket, house]);

export class LessonStore {
  /** @type {Map<string, string>} What the browser could not store lasts as long as the page. */
  unsaved = new Map();

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** Oldest first. */
  ids() {
    return [...new Set([...this.store.keys(LESSON_PREFIX).map((key) => key.slice(LESSON_PREFIX.length)), ...this.unsaved.keys()])].sort();
  }

  /** @param {string} id */
  read(id) {
    return this.unsaved.get(id) ?? this.store.read(LESSON_PREFIX + id);
  }

  /**
   * @param {string} id
   * @param {string | null} text Null deletes it.
   */
  write(id, text) {
    if (this.store.write(LESSON_PREFIX + id, text) || text === null) this.unsaved.delete(id);
    else this.unsaved.set(id, text);
  }

  /** The one that "Add to my lesson" adds to. */
  chosen() {
    const ids = this.ids();
    return ids.find((id) => id === this.store.read(CHOSEN_LESSON)) ?? ids.at(-1);
  }

  /** @param {string} id */
  choose(id) {
    this.store.write(CHOSEN_LESSON, id);
  }

  /**
   * Gives its id. A lesson that is here already is not stored twice.
   * @param {string} text
   */
  create(text) {
    const same = this.ids().find((each) => areEqual(parsed(this.read(each)), parsed(text)));
    const id = same ?? Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    if (!same) this.write(id, text);
    this.choose(id);
    return id;
  }

  /**
   * Edits it as it is stored now, which another tab may have changed.
   * @param {string} id
   * @param {(lesson: Lesson) => unknown} edit
   */
  change(id, edit) {
    const lesson = editable(this.read(id));
    if (!lesson) return;
    edit(lesson);
    this.write(id, JSON.stringify(lesson));
  }

  /**
   * Adds it to the chosen lesson. If there is none, or that one cannot be read, it starts another.
   * @param {Slide} slide
   * @returns {{ id: string, outcome: "added" | "repeated" | "full" | "too long" | "unsaved", number: number }}
   */
  add(slide) {
    const chosen = this.chosen();
    const id = chosen && editable(this.read(chosen)) ? chosen : this.create(NEW_LESSON);
    const slides = editable(this.read(id))?.slides ?? [];
    const last = slides.at(-1);
    const inputs = Object.values(fieldsOf(slide.inputs ?? slide.ticket));
    if (inputs.length > MOST_INPUTS || inputs.some((each) => String(each).length > LONGEST_INPUT)) return { id, outcome: "too long", number: 0 };
    if (last && subjectOf(last) === subjectOf(slide)) return { id, outcome: "repeated", number: slides.length };
    if (slides.length >= MOST_SLIDES) return { id, outcome: "full", number: slides.length };
    this.change(id, (lesson) => lesson.slides.push(slide));
    const wasUnsaved = this.unsaved.delete(id); // the page of lessons could not see it in this page's memory
    return { id, outcome: wasUnsaved ? "unsaved" : "added", number: slides.length + 1 };
  }
}
