// A lesson as a list to edit. Every key press is saved. A lesson that is not the reader's own is shown, but not edited.
/** @import { DrawnSlide } from "../../static/messages.js" */
/** @import { Lesson, Slide } from "./lesson_store.js" */
import { closest, controlsIn, element, find, findAll, findAs, isControl } from "../../static/scripts/dom.js";
import { MOST_SLIDES, subjectOf } from "./lesson_store.js";

/** @typedef {(edit: (lesson: Lesson) => unknown) => void} Change */

/** @type {Record<string, string[] | undefined>} Beyond those that every slide has. */
const FIELDS = { words: ["title", "text", "picture", "answer"], calculator: ["guess"] };

/**
 * @param {string} name
 * @param {string} typed
 */
const valueOf = (name, typed) => (["minutes", "guess"].includes(name) ? Number(typed) : typed);

/**
 * @param {string} name
 * @param {unknown} value
 */
function textOf(name, value) {
  if (name === "guess") return String(value ?? 1);
  if (name === "minutes" && value === 0) return "";
  return String(value ?? "");
}

/**
 * @param {HTMLElement} editor
 * @param {Change} change
 */
export function openEditor(editor, change) {
  const [about, rows, undo] = [".about", ".rows", ".undo"].map((part) => find(editor, part));
  const template = findAs(HTMLTemplateElement, editor, "template");
  /** @type {Map<string, DrawnSlide>} What Python said of each subject, so that a slide that moves need not wait for it. */
  const known = new Map();

  /**
   * @param {HTMLElement} holder
   * @param {Slide} values
   * @param {boolean} isOwn
   */
  function showFields(holder, values, isOwn) {
    for (const control of controlsIn(holder)) {
      const text = textOf(control.name, values[control.name]);
      if (control.value !== text) control.value = text;
      if (control instanceof HTMLSelectElement) control.disabled = !isOwn;
      else control.readOnly = !isOwn;
    }
  }

  /**
   * @param {HTMLElement} row
   * @param {Slide} slide
   * @param {number} index
   * @param {number} total
   * @param {boolean} isOwn
   */
  function showRow(row, slide, index, total, isOwn) {
    const drawn = slide.kind === "words" ? undefined : known.get(subjectOf(slide));
    const figures = drawn?.figures ?? [];
    find(row, "[data-kind]").textContent = `${index + 1} · ${slide.kind}`;
    find(row, "[data-title]").textContent = drawn?.title ?? String(slide.title ?? "");
    find(row, "[data-answer]").textContent = drawn?.trouble || (drawn?.answer ? `The reveal: ${drawn.answer}` : "");
    const guess = findAs(HTMLSelectElement, row, "[name=guess]");
    if (guess.dataset.figures !== String(figures)) guess.replaceChildren(...figures.map((words, n) => new Option(words, String(n + 1))), new Option("Nothing", "0"));
    guess.dataset.figures = String(figures);
    const fields = ["prompt", "note", "minutes", ...(FIELDS[String(slide.kind)] ?? [])];
    for (const label of findAll(row, "[data-field]")) {
      const name = label.dataset.field ?? "";
      const hasUse = name === "guess" ? figures.length > 0 : isOwn || Boolean(slide[name]);
      label.hidden = !fields.includes(name) || !hasUse;
    }
    showFields(row, slide, isOwn);
    const names = { show: `Show slide ${index + 1}`, up: `Move slide ${index + 1} up`, down: `Move slide ${index + 1} down`, remove: `Remove slide ${index + 1}` };
    for (const [action, name] of Object.entries(names)) {
      const ariaDisabled = String((action === "up" && index === 0) || (action === "down" && index === total - 1));
      Object.assign(find(row, `[data-do=${action}]`), { ariaLabel: name, title: name, ariaDisabled, hidden: !isOwn && action !== "show" });
    }
  }

  /** @param {EventTarget | null} target */
  const indexOf = (target) => findAll(rows, ":scope > li").findIndex((row) => row === closest(target, "li"));

  /**
   * The button follows its slide, under the finger and in the focus, so that another press moves it further.
   * @param {number} from
   * @param {"up" | "down"} way
   */
  function move(from, way) {
    const to = from + (way === "up" ? -1 : 1);
    const button = (/** @type {number} */ index) => findAll(rows, `[data-do=${way}]`)[index];
    if (!button(to)) return;
    const { top } = button(from).getBoundingClientRect();
    change(({ slides }) => slides.splice(to, 0, ...slides.splice(from, 1)));
    button(to).focus({ preventScroll: true });
    scrollBy({ top: button(to).getBoundingClientRect().top - top, behavior: "instant" });
  }

  /** @param {number} index */
  function remove(index) {
    /** @type {Slide[]} */
    let removed = [];
    change(({ slides }) => (removed = slides.splice(index, 1)));
    const button = element("button", { type: "button" }, "Put it back");
    button.onclick = () => {
      change(({ slides }) => {
        if (slides.length < MOST_SLIDES) slides.splice(index, 0, ...removed);
      });
      undo.replaceChildren();
      findAll(rows, "[data-do=remove]").at(index)?.focus();
    };
    undo.replaceChildren(`Slide ${index + 1} was removed. `, button);
    button.focus({ preventScroll: true });
  }

  function addWords() {
    if (rows.children.length >= MOST_SLIDES) return undo.replaceChildren(`A lesson can have ${MOST_SLIDES} slides.`);
    change(({ slides }) => slides.push({ kind: "words" }));
    findAll(rows, "[name=title]").at(-1)?.focus();
  }

  editor.addEventListener("input", ({ target }) => {
    if (!isControl(target)) return;
    if (target.name === "minutes" && !target.reportValidity()) return;
    const index = indexOf(target);
    change((lesson) => Object.assign((index < 0 ? lesson : lesson.slides[index]) ?? {}, { [target.name]: valueOf(target.name, target.value) }));
  });

  return {
    indexOf,
    /** @type {Record<string, ((index: number) => void) | undefined>} */
    actions: { up: (index) => move(index, "up"), down: (index) => move(index, "down"), remove, words: addWords },
    /**
     * @param {Slide[]} slides
     * @param {DrawnSlide[]} drawn
     */
    learn: (slides, drawn) => slides.forEach((slide, n) => known.set(subjectOf(slide), drawn[n])),
    forgetRemoved: () => undo.replaceChildren(),
    /**
     * @param {Lesson | null} lesson Null if it cannot be read.
     * @param {boolean} isOwn
     */
    show(lesson, isOwn) {
      const slides = lesson?.slides ?? [];
      for (const part of [find(editor, ".adding"), ...findAll(about, "[data-field]")]) part.hidden = !lesson || !isOwn;
      showFields(about, lesson ?? {}, isOwn);
      while (rows.children.length < slides.length) rows.append(template.content.cloneNode(true));
      findAll(rows, ":scope > li").forEach((row, n) => {
        if (n < slides.length) showRow(row, slides[n], n, slides.length, isOwn);
        else row.remove();
      });
    },
  };
}
