// A phone's page in a room. It runs at the top of the body, so that the theme is set before the first paint.
/** @import { Following } from "./follow.js" */
import { find, findAs } from "../../static/scripts/dom.js";
import { paint } from "../../static/scripts/paint.js";
import { site } from "../../static/scripts/site.js";
import { storage } from "../../static/scripts/storage.js";
import { followRoom } from "./follow.js";

/** @type {Record<string, string | undefined>} The server gives the reason for any other. */
const TROUBLES = {
  unreachable: "The room is out of reach. This page keeps trying.",
  gone: "The room is not open just now. This page rejoins when the teacher opens it again.",
};

/** @param {string} id */
const part = (id) => find(document, `#${id}`);

/**
 * Only a change is written, or a screen reader would say it again.
 * @type {(id: string, text: string) => void}
 */
function say(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** @param {Following} state */
function draw({ view, trouble, reason, isSending, refusal }) {
  // A phone that has been in the room keeps its slide through any trouble that may pass.
  const isOutside = trouble === "closed" || (!view && trouble !== null && trouble !== "unreachable");
  for (const id of ["outcome", "slide", "place", "answering"]) part(id).hidden = isOutside;
  for (const id of ["join", "why"]) part(id).hidden = !isOutside;
  say("why", isOutside ? reason : "");
  say("trouble", TROUBLES[trouble ?? ""] ?? reason);
  if (!view) return;
  if (view.lesson) say("lesson", view.lesson);
  say("place", view.place);
  say("status", refusal || (isSending ? "Sending your guess…" : view.status));
  part("status").classList.toggle("refused", Boolean(refusal));
  paint(part("outcome"), view.outcome);
  paint(part("slide"), view.slide);
  paint(part("form"), view.form);
  const showing = `${view.question} ${view.phase}`;
  if (part("slide").dataset.showing !== showing) scrollTo(0, 0);
  part("slide").dataset.showing = showing;
}

/** @type {(root: string, code: string) => void} */
function join(root, code) {
  const room = followRoom(root, code, draw);
  part("form").addEventListener("submit", (submit) => {
    submit.preventDefault();
    const choice = submit.submitter?.getAttribute("value");
    room.guess(choice ?? findAs(HTMLInputElement, document, "#guess").value);
  });
  // A browser has only six connections to a server, so a hidden tab gives its own back.
  const wake = () => (document.hidden ? room.rest() : room.follow());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) wake();
  });
  addEventListener("pagehide", room.rest);
  wake();
}

const system = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () => (document.documentElement.dataset.theme = storage.read("theme") ?? (system.matches ? "dark" : "light"));
system.onchange = setTheme;
setTheme();

addEventListener("DOMContentLoaded", () => {
  const { code } = document.body.dataset;
  if (site && code) join(site.root, code);
});
