// The page around the text: the theme, the contents rail, folds and printing.
import * as address from "../../../static/scripts/address.js";
import { closest, find, findAll } from "../../../static/scripts/dom.js";
import { storage } from "../../../static/scripts/storage.js";

const { dataset: page } = document.documentElement;

/** @param {Element | null | undefined} inner */
function openAround(inner) {
  const fold = inner?.closest("details:not([open])");
  if (!fold) return;
  fold.toggleAttribute("open");
  openAround(fold);
}

/** A link opens whatever folds its answer is in, and a link to a card opens the card. */
function unfold() {
  const linked = findAll(document, ".fold :is([data-name], [data-example])").filter(({ dataset }) => {
    const name = dataset.name ?? dataset.example ?? "";
    return address.hasInputs(name) || [address.query.get("present"), location.hash.slice(1)].includes(name);
  });
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const card = target?.matches(".rule-cards > section") ? target.firstElementChild : null;
  [...linked, target, card].forEach(openAround);
  if (card || target?.closest("details")) target?.scrollIntoView();
}

/** Older browsers cannot open a fold by a style. This captures, so that it comes before the charts redraw. */
function unfoldOnPaper() {
  addEventListener("beforeprint", () => {
    const shut = findAll(document, ".fold:not([open])");
    for (const fold of shut) fold.toggleAttribute("open", true);
    addEventListener("afterprint", () => shut.forEach((fold) => fold.removeAttribute("open")), { once: true });
  }, { capture: true });
}

function startTheme() {
  find(document, "#theme").addEventListener("click", () => {
    page.theme = page.theme === "dark" ? "light" : "dark";
    storage.write("theme", page.theme);
  });
  // Paper is light. This captures, so that it comes before the charts redraw.
  addEventListener("beforeprint", () => {
    if (page.theme !== "dark") return;
    page.theme = "light";
    addEventListener("afterprint", () => (page.theme = "dark"), { once: true });
  }, { capture: true });
}

function startRail() {
  const menu = find(document, "#menu");
  const rail = find(document, "#rail");
  let isOpen = false;

  /** @param {boolean} open */
  function show(open) {
    isOpen = rail.classList.toggle("open", open);
    menu.ariaExpanded = String(open);
  }

  function followLink() {
    if (location.hash === "#contents" && document.getElementById("contents")?.closest("#rail")) show(true);
  }

  followLink();
  addEventListener("hashchange", followLink);
  menu.addEventListener("click", () => {
    show(!isOpen);
    if (isOpen) find(rail, "a").focus();
  });
  rail.addEventListener("click", ({ target }) => {
    if (closest(target, "a")) show(false);
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen) return;
    show(false);
    menu.focus();
  });

  const reading = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) rail.querySelector(`a[href="#${target.id}"]`)?.classList.toggle("reading", isIntersecting);
  }, { rootMargin: "-20% 0px -79%" });
  for (const section of findAll(document, "main section[id]")) reading.observe(section);
}

/** @param {KeyboardEvent} press */
function dismissTerms({ key }) {
  if (key !== "Escape") return;
  for (const term of findAll(document, ".term:is(:hover, :focus)")) {
    term.classList.add("dismissed");
    term.onblur = term.onmouseleave = () => term.classList.remove("dismissed");
  }
}

/**
 * A button with data-print prints that part of the page alone.
 * @param {MouseEvent} click
 */
function printPart({ target }) {
  const part = document.getElementById(closest(target, "[data-print]")?.dataset.print ?? "");
  if (!part) return;
  const mark = (/** @type {boolean} */ isOn) => {
    document.body.classList.toggle("printing", isOn);
    part.classList.toggle("printed", isOn);
  };
  document.querySelector(".printed")?.classList.remove("printed"); // some phones never report the end of a print
  if (part instanceof HTMLDetailsElement) part.open = true;
  mark(true);
  addEventListener("afterprint", () => mark(false), { once: true });
  print();
}

export function startPage() {
  unfold();
  addEventListener("hashchange", unfold);
  unfoldOnPaper();
  startTheme();
  startRail();
  addEventListener("keydown", dismissTerms);
  document.addEventListener("click", printPart);
}
