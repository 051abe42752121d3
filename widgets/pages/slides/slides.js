// The page of lessons: which one is open, and whether it is being edited or presented.
/** @import { Drawn, LessonRead, ReadLesson, Refusal, ShowLesson, SlidesGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Place } from "./places.js" */
/** @import { Lesson } from "./stored.js" */
import * as address from "../../static/scripts/address.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { closest, dataOf, element, find, findAs } from "../../static/scripts/dom.js";
import { watchDoubleTaps } from "../../static/scripts/double_tap.js";
import * as house from "../../static/scripts/house.js";
import { historyEntry } from "../../static/scripts/history_entry.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { codeFigure, codeFor } from "../../static/scripts/qr.js";
import { holdReload } from "../../static/scripts/reloading.js";
import { share, unshare } from "../../static/scripts/sharing.js";
import { site } from "../../static/scripts/site.js";
import { persistStorage, storage, watchStorage } from "../../static/scripts/storage.js";
import { base64, download, printAlone } from "../journal/files.js";
import { openDeck } from "./deck.js";
import { openEditor } from "./editor.js";
import { hashOf, linkedStep, placeIn, withLinkedInputs } from "./places.js";
import { NEW_LESSON, Shelf, editable, lessonTitle, subjectOf } from "./stored.js";

/**
 * @typedef {object} LessonsState
 * @property {Place | null} place
 * @property {Map<string, string | Refusal>} copies What Python read from each link's code.
 * @property {{ text: string, house: string, reply: Drawn | Refusal } | null} drawing Python's last answer, and what it was for.
 * @property {number} leftAt The slide that showed when the reader left the projector.
 */

const WHOSE = {
  lesson: "This is a ready lesson. To change it, edit a copy.",
  copy: "This lesson came in a link. To keep it or change it, edit a copy.",
  mine: "It is saved in this browser as you type.",
  unsaved: "This browser cannot store it, so it will last only while this page is open. Download it to keep it.",
};
const MISSING = {
  lesson: "This book has no such lesson.",
  mine: "That lesson is not in this browser. To send one to another, use Copy link or Download.",
  copy: "",
};

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startSlides(root, connection) {
  const given = /** @type {SlidesGiven} */ (dataOf(root, "given"));
  const part = (/** @type {string} */ selector) => find(root, selector);
  const [editorPlace, tools, heading, goOn] = [".editor", ".lesson-tools", ".editor h2", "[data-do=go-on]"].map(part);
  const [starter, opener] = [findAs(HTMLSelectElement, root, ".shelf select"), findAs(HTMLInputElement, root, "[type=file]")];
  const shelf = new Shelf(storage);
  let step = linkedStep(address.query, given.linked_slides);
  /** @type {LessonsState} */
  const state = { place: null, copies: new Map(), drawing: null, leftAt: 0 };
  const editor = openEditor(editorPlace, change);
  const deck = openDeck(part(".deck"), connection, given, { moved, leave });
  const isSurplusTap = watchDoubleTaps(root);

  /** The open lesson, as it is saved. */
  function text() {
    if (!state.place) return null;
    const { from, name } = state.place;
    if (from === "mine") return shelf.read(name);
    const found = from === "copy" ? state.copies.get(name) : Object.hasOwn(given.ready, name) && given.ready[name];
    const linked = name === step?.name && typeof found === "string" && editable(found);
    if (linked && step) return JSON.stringify(withLinkedInputs(linked, step.slide, address.query));
    return typeof found === "string" ? found : null;
  }

  /** Python's answer for the lesson as it now stands. */
  const reply = () => (state.drawing?.text === text() && state.drawing?.house === house.text() ? state.drawing.reply : null);

  /**
   * @param {string} lesson
   * @param {boolean} prints
   */
  async function draw(lesson, prints) {
    const named = given.puzzles.filter(({ id }) => editable(lesson)?.slides.some((slide) => slide.id === id));
    const id = state.place?.from === "lesson" ? state.place.name : "";
    /** @type {ShowLesson} */
    const request = { house: house.text(), lesson, id, prints, puzzles: Object.fromEntries(named.map((each) => [each.id, each.written])) };
    return /** @type {Drawn | Refusal} */ (await connection.ask(request));
  }

  /** @param {Omit<ReadLesson, "house">} from */
  const read = async (from) => /** @type {LessonRead | Refusal} */ (await connection.ask({ house: "default", ...from }));

  const drawing = latestOnly(async () => {
    const { place } = state;
    if (place?.from === "copy" && !state.copies.has(place.name)) {
      const arrived = await read({ code: place.name });
      state.copies.set(place.name, isRefusal(arrived) ? arrived : arrived.lesson);
    }
    const [lesson, rules] = [text(), house.text()];
    if (lesson !== null && !reply()) {
      state.drawing = { text: lesson, house: rules, reply: await draw(lesson, false) };
      if (!isRefusal(state.drawing.reply)) editor.learn(editable(lesson)?.slides ?? [], state.drawing.reply.slides);
    }
    show();
  });

  /**
   * @param {HTMLElement} box
   * @param {string} words
   */
  function warn(box, words) {
    box.hidden = !words;
    find(box, "p").textContent = words;
  }

  /** Why the lesson that the address names cannot be opened at all. */
  function missing() {
    if (!state.place || text() !== null) return "";
    const copy = state.copies.get(state.place.name);
    return typeof copy === "object" ? copy.reason : MISSING[state.place.from];
  }

  /** @param {Place} place */
  const pathTo = (place) => `slides${site?.suffix ?? ""}${house.text() === house.usual ? "" : `?house=${house.text()}`}${hashOf(place)}`;
  const practicePath = (/** @type {Drawn} */ drawn) => drawn.practice.replace(".ipynb", site?.suffix ?? "");
  /** A ready lesson needs only its name in a link. */
  const isReady = () => state.place?.from === "lesson" && state.place.name !== step?.name;

  /**
   * @param {Place} place
   * @param {Lesson} lesson
   * @param {Drawn} drawn
   */
  function present(place, lesson, drawn) {
    const paths = drawn.slides.map(({ code }, n) => pathTo(isReady() ? { ...place, slide: n + 1 } : { from: "copy", name: code, slide: 1 }));
    deck.present({ name: hashOf({ ...place, slide: 0 }), lesson, drawn, paths: [...paths, practicePath(drawn)] }, place.slide);
  }

  function show() {
    const [{ place }, saved, answer] = [state, text(), reply()];
    const refused = answer && isRefusal(answer) ? answer.reason : "";
    const lesson = refused ? null : editable(saved);
    const isOwn = place?.from === "mine";
    const wantsDeck = Boolean(place?.slide) && !refused && !missing();
    if (!wantsDeck) deck.close();
    else if (place && lesson && answer && !isRefusal(answer)) present(place, lesson, answer);
    if (site) document.documentElement.classList.toggle("projecting", wantsDeck);

    part("[data-mine]").replaceChildren(...shelf.ids().map((id) => element("li", {}, element("a", {
      className: "button", href: hashOf({ from: "mine", name: id, slide: 0 }), ariaCurrent: String(isOwn && id === place.name),
    }, lessonTitle(shelf.read(id))))));
    warn(part(".shelf [data-missing]"), missing());
    warn(part("[data-trouble]"), refused && `${refused}${isOwn ? " It is left as it is." : ""}`);
    part("[data-waiting]").textContent = place && saved === null && !missing() ? "Opening the lesson…" : "";
    part("[data-empty]").hidden = Boolean(place);
    editorPlace.hidden = saved === null;
    heading.textContent = lessonTitle(saved);
    part("[data-whose]").textContent = place && lesson ? WHOSE[isOwn && shelf.unsaved.has(place.name) ? "unsaved" : place.from] : "";
    for (const action of ["present", "share", "handout", "plan"]) find(tools, `[data-do=${action}]`).hidden = !lesson?.slides.length;
    find(tools, "[data-do=copy]").hidden = !lesson;
    find(tools, "[data-do=delete]").hidden = !isOwn;
    Object.assign(goOn, { hidden: state.leftAt < 2 || state.leftAt > (lesson?.slides.length ?? 0), textContent: `Go on from slide ${state.leftAt}` });
    editor.show(lesson, isOwn);
  }

  function refresh() {
    unshare(root);
    show();
    drawing.run();
  }

  /** @param {Place | null} wanted Null for the lesson that was last edited. */
  function open(wanted) {
    const chosen = shelf.chosen();
    const place = wanted ?? (chosen ? { from: "mine", name: chosen, slide: 0 } : null);
    if (place?.name !== state.place?.name) {
      state.leftAt = 0;
      editor.forgetRemoved();
    } else if (state.place?.slide) state.leftAt = state.place.slide;
    state.place = place;
    if (place?.from === "mine" && text() !== null) shelf.choose(place.name);
    warn(part(".shelf [data-unread]"), "");
    refresh();
  }

  /** @param {Place | null} place */
  function go(place) {
    if (site) history.pushState({ ...historyEntry(), layer: "" }, "", location.pathname + location.search + (place ? hashOf(place) : ""));
    open(place);
  }

  /** @param {number} slide */
  function moved(slide) {
    if (!state.place) return;
    state.place = { ...state.place, slide };
    if (site) history.replaceState(history.state, "", hashOf(state.place));
  }

  /** The figures of a link to a step are for that showing alone, and no part of the lesson. */
  function leave() {
    step = null;
    for (const key of [...address.query.keys()]) if (key !== "house") address.query.delete(key);
    go(state.place && { ...state.place, slide: 0 });
    address.updateNow();
    heading.focus();
  }

  /** @param {(lesson: Lesson) => unknown} edit */
  function change(edit) {
    if (state.place?.from !== "mine") return;
    const subjects = () => editable(text())?.slides.map(subjectOf) ?? [];
    const before = subjects();
    shelf.change(state.place.name, edit);
    // Only a slide that is new to the list needs Python. So typing never waits for it, or wakes it.
    if (subjects().some((each) => !before.includes(each))) return refresh();
    unshare(root);
    show();
  }

  /** @param {string} lesson */
  function keep(lesson) {
    persistStorage();
    go({ from: "mine", name: shelf.keep(lesson), slide: 0 });
    heading.focus();
  }

  /** @param {string | null} saved */
  function keepCopy(saved, isRenamed = true) {
    const lesson = editable(saved);
    if (lesson) keep(JSON.stringify(isRenamed ? { ...lesson, title: `${lesson.title.slice(0, 70)} (my copy)` } : lesson));
  }

  /** @param {"plan" | "handout"} which */
  async function print(which) {
    const [{ place }, drawn] = [state, await draw(text() ?? "", true)];
    if (!place || isRefusal(drawn)) return;
    const sheet = element("div", { innerHTML: drawn[which] });
    const whole = pathTo(isReady() ? { ...place, slide: 1 } : { from: "copy", name: which === "plan" ? drawn.code : drawn.pupils_code, slide: 1 });
    const choices = [[whole, "These slides on a screen"], [practicePath(drawn), "Practice these rules"]];
    for (const [path, caption] of site ? choices : []) {
      const code = await codeFor(connection, path);
      if (!code.svg) continue; // a long lesson does not fit in a code
      find(sheet, ".its-code").append(codeFigure(code, caption));
      break;
    }
    printAlone(sheet.innerHTML);
  }

  async function shareLesson() {
    await drawing.run();
    const [{ place }, drawn] = [state, reply()];
    if (!place || !drawn || isRefusal(drawn)) return;
    share(tools, new URLSearchParams(), hashOf(isReady() ? { ...place, slide: 0 } : { from: "copy", name: drawn.code, slide: 0 }).slice(1));
  }

  function remove() {
    if (state.place?.from !== "mine" || !confirm(`Delete “${lessonTitle(text())}” from this browser?`)) return;
    shelf.write(state.place.name, null);
    go(null);
  }

  /** @param {File} file */
  async function openFile(file) {
    const refuse = (/** @type {string} */ why) => warn(part(".shelf [data-unread]"), `${file.name}: ${why}`);
    if (file.size > given.largest) return refuse(`That is too large for a lesson. The limit is ${(given.largest / 1000).toLocaleString("en-US")} KB.`);
    const content = await base64(file);
    if (content === null) return refuse("That file cannot be read.");
    const arrived = await read({ file: content });
    if (isRefusal(arrived)) refuse(arrived.reason);
    else keep(arrived.lesson);
  }

  const presentFrom = (/** @type {number} */ slide) => go(state.place && { ...state.place, slide });
  /** @type {Record<string, ((index: number) => unknown) | undefined>} */
  const actions = {
    ...editor.actions,
    new: () => keep(NEW_LESSON),
    open: () => opener.click(),
    copy: () => keepCopy(text(), state.place?.from !== "copy"),
    present: () => presentFrom(1),
    "go-on": () => presentFrom(state.leftAt),
    show: (index) => presentFrom(index + 1),
    share: shareLesson,
    download: () => download(lessonTitle(text()).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "lesson", text() ?? ""),
    handout: () => print("handout"),
    plan: () => print("plan"),
    delete: remove,
  };

  root.addEventListener("click", (click) => {
    const [action, link] = [closest(click.target, ":is(.shelf, .editor) [data-do]")?.dataset.do, closest(click.target, "[data-mine] a")];
    if (action && !isSurplusTap()) actions[action]?.(editor.indexOf(click.target));
    if (!link || site) return;
    click.preventDefault();
    open(placeIn(link.getAttribute("href") ?? ""));
  });
  starter.addEventListener("change", () => {
    keepCopy(given.ready[starter.value]);
    starter.value = "";
  });
  opener.addEventListener("change", () => {
    const file = opener.files?.[0];
    if (file) openFile(file);
    opener.value = "";
  });

  function followAddress() {
    const wanted = (site && placeIn(location.hash)) ?? step;
    // Back from a dialog lands on the entry from when the first one opened, which names the slide of that time.
    if (historyEntry().layer && state.place?.slide && wanted?.name === state.place.name) moved(state.place.slide);
    else open(wanted);
  }

  if (site) addEventListener("hashchange", followAddress);
  watchStorage((key) => (key === null || key.startsWith("lesson:")) && (state.place ? refresh() : open(null)));
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  house.watch(refresh);
  holdReload(() => shelf.unsaved.size > 0);
  followAddress();
}
