// The page of lessons: moving between them, between editing and presenting, and what its buttons do.
/** @import { Drawn, SlidesGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Lesson } from "./lesson_store.js" */
/** @import { Route } from "./routes.js" */
import * as address from "../../static/scripts/address.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { closest, dataOf, find, findAs } from "../../static/scripts/dom.js";
import { watchDoubleTaps } from "../../static/scripts/double_tap.js";
import { historyEntry } from "../../static/scripts/history_entry.js";
import * as house from "../../static/scripts/house.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { holdReload } from "../../static/scripts/reloading.js";
import { share, unshare } from "../../static/scripts/sharing.js";
import { site } from "../../static/scripts/site.js";
import { persistStorage, storage, watchStorage } from "../../static/scripts/storage.js";
import { download, readUpload } from "../journal/files.js";
import { openDeck } from "./deck.js";
import { openEditor } from "./editor.js";
import { editable, LESSON_PREFIX, LessonStore, lessonTitle, NEW_LESSON, subjectOf } from "./lesson_store.js";
import { OpenLesson } from "./open_lesson.js";
import { showHead, showList, warn } from "./page_frame.js";
import { pathTo, practicePath } from "./paths.js";
import { printLesson } from "./printing.js";
import { hashOf, routeIn } from "./routes.js";

/** @param {string} title */
const fileName = (title) => title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "lesson";

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startSlides(root, connection) {
  const given = /** @type {SlidesGiven} */ (dataOf(root, "given"));
  const editorElement = find(root, ".editor");
  const heading = find(root, ".editor h2");
  const fileWarning = find(root, ".shelf [data-unread]");
  const readyLessons = findAs(HTMLSelectElement, root, ".shelf select");
  const fileInput = findAs(HTMLInputElement, root, "[type=file]");
  const lessons = new LessonStore(storage);
  const current = new OpenLesson(connection, given, lessons);
  const editor = openEditor(editorElement, change);
  const deck = openDeck(find(root, ".deck"), connection, given, { moved, leave });
  const isSurplusTap = watchDoubleTaps(root);
  /** The slide that showed when the reader left the projector. */
  let leftAt = 0;

  // Showing.

  const loading = latestOnly(async () => {
    await current.load((text, drawn) => editor.learn(editable(text)?.slides ?? [], drawn.slides));
    show();
  });

  /**
   * @param {Route} route
   * @param {Lesson} lesson
   * @param {Drawn} drawn
   */
  function present(route, lesson, drawn) {
    const paths = drawn.slides.map(({ code }, n) => pathTo(current.routeForLink(n + 1, code, 1))); // its code has that slide alone
    deck.present({ name: hashOf({ ...route, slide: 0 }), lesson, drawn, paths: [...paths, practicePath(drawn)] }, route.slide);
  }

  function show() {
    const { route } = current;
    const drawn = current.drawn();
    const lesson = current.whyRefused() ? null : editable(current.text());
    const isOwn = route?.from === "mine";
    const wantsDeck = Boolean(route?.slide) && !current.whyRefused() && !current.whyMissing();
    if (!wantsDeck) deck.close();
    else if (route && lesson && drawn) present(route, lesson, drawn);
    if (site) document.documentElement.classList.toggle("projecting", wantsDeck);
    showList(root, lessons, current);
    showHead(editorElement, current, { lesson, isUnsaved: isOwn && lessons.unsaved.has(route.name), leftAt });
    editor.show(lesson, isOwn);
  }

  function refresh() {
    unshare(root);
    show();
    loading.run();
  }

  // Moving about.

  /** @returns {Route | null} */
  function lastEdited() {
    const name = lessons.chosen();
    return name ? { from: "mine", name, slide: 0 } : null;
  }

  /** @param {Route | null} wanted Null for the lesson that was last edited. */
  function open(wanted) {
    const route = wanted ?? lastEdited();
    if (route?.name !== current.route?.name) {
      leftAt = 0;
      editor.forgetRemoved();
    } else if (current.route?.slide) leftAt = current.route.slide;
    current.route = route;
    if (route?.from === "mine" && current.text() !== null) lessons.choose(route.name);
    warn(fileWarning, "");
    refresh();
  }

  /** @param {Route | null} route */
  function navigate(route) {
    if (site) history.pushState({ ...historyEntry(), layer: "" }, "", location.pathname + location.search + (route ? hashOf(route) : ""));
    open(route);
  }

  /** @param {number} slide 0 for the editor. */
  const goToSlide = (slide) => navigate(current.route ? { ...current.route, slide } : null);

  /** @param {number} slide */
  function moved(slide) {
    if (!current.route) return;
    current.route = { ...current.route, slide };
    if (site) history.replaceState(history.state, "", hashOf(current.route));
  }

  /** The figures of a link to a step are for that showing alone, and no part of the lesson. */
  function leave() {
    current.linkedStep = null;
    for (const key of [...address.query.keys()]) if (key !== "house") address.query.delete(key);
    goToSlide(0);
    address.updateNow();
    heading.focus();
  }

  function followAddress() {
    const inHash = site ? routeIn(location.hash) : null;
    const wanted = inHash ?? current.linkedStep;
    // Back from a dialog lands on the entry from when the first one opened, which names the slide of that time.
    if (historyEntry().layer && current.route?.slide && wanted?.name === current.route.name) moved(current.route.slide);
    else open(wanted);
  }

  // The buttons.

  /** @param {(lesson: Lesson) => unknown} edit */
  function change(edit) {
    if (current.route?.from !== "mine") return;
    const subjects = () => editable(current.text())?.slides.map(subjectOf) ?? [];
    const before = subjects();
    lessons.change(current.route.name, edit);
    // Only a slide that is new to the list needs Python. So typing never waits for it, or wakes it.
    if (subjects().some((each) => !before.includes(each))) return refresh();
    unshare(root);
    show();
  }

  /** @param {string} text */
  function create(text) {
    persistStorage();
    navigate({ from: "mine", name: lessons.create(text), slide: 0 });
    heading.focus();
  }

  /** @param {string | null} text */
  function createCopy(text, isRenamed = true) {
    const lesson = editable(text);
    if (lesson) create(JSON.stringify(isRenamed ? { ...lesson, title: `${lesson.title.slice(0, 70)} (my copy)` } : lesson));
  }

  async function shareLesson() {
    await loading.run();
    const drawn = current.drawn();
    if (drawn) share(find(root, ".lesson-tools"), new URLSearchParams(), hashOf(current.routeForLink(0, drawn.code)).slice(1));
  }

  function remove() {
    if (current.route?.from !== "mine" || !confirm(`Delete “${lessonTitle(current.text())}” from this browser?`)) return;
    lessons.write(current.route.name, null);
    navigate(null);
  }

  /** @param {File} file */
  async function openFile(file) {
    const content = await readUpload(file, "lesson", given.largest);
    const reply = typeof content === "string" ? await current.read({ file: content }) : content;
    if (isRefusal(reply)) warn(fileWarning, `${file.name}: ${reply.reason}`);
    else create(reply.lesson);
  }

  /** @type {Record<string, ((index: number) => unknown) | undefined>} */
  const actions = {
    ...editor.actions,
    new: () => create(NEW_LESSON),
    open: () => fileInput.click(),
    copy: () => createCopy(current.text(), current.route?.from !== "copy"),
    present: () => goToSlide(1),
    "go-on": () => goToSlide(leftAt),
    show: (index) => goToSlide(index + 1),
    share: shareLesson,
    download: () => download(fileName(lessonTitle(current.text())), current.text() ?? ""),
    handout: () => printLesson(current, connection, "handout"),
    plan: () => printLesson(current, connection, "plan"),
    delete: remove,
  };

  root.addEventListener("click", (click) => {
    const action = closest(click.target, ":is(.shelf, .editor) [data-do]")?.dataset.do;
    const link = closest(click.target, "[data-mine] a");
    if (action && !isSurplusTap()) actions[action]?.(editor.indexOf(click.target));
    if (!link || site) return;
    click.preventDefault();
    open(routeIn(link.getAttribute("href") ?? ""));
  });
  readyLessons.addEventListener("change", () => {
    createCopy(given.ready[readyLessons.value]);
    readyLessons.value = "";
  });
  fileInput.addEventListener("change", () => {
    const file = fileInput.files?.[0];
    if (file) openFile(file);
    fileInput.value = "";
  });

  if (site) addEventListener("hashchange", followAddress);
  watchStorage((key) => {
    if (key !== null && !key.startsWith(LESSON_PREFIX)) return;
    if (current.route) refresh();
    else open(null);
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) refresh();
  });
  house.watch(refresh);
  holdReload(() => lessons.unsaved.size > 0);
  followAddress();
}
