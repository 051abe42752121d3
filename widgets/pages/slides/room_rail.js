// Beside the slide: the QR code for the phones, and how the room is getting on.
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { openPoll } from "./polling.js" */
import { element, find } from "../../static/scripts/dom.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { codeFigure, codeFor, enlargeCode } from "../../static/scripts/qr.js";
import { site } from "../../static/scripts/site.js";
import { isOnPhone } from "./fitting.js";
import { whyNoRoom } from "./polling.js";

const NOTES = {
  none: "",
  open: "",
  opening: "Opening the room…",
  unreachable: "Cannot reach the book’s server. We will keep trying.",
  gone: "The room has ended, perhaps because the server restarted. Phones will rejoin by themselves.",
};

const OVERTAKEN = "Another tab has moved the phones on. Your next move brings them back.";

/** @type {(count: number) => string} */
const phones = (count) => (count === 1 ? "1 phone" : `${count} phones`);

/**
 * @param {HTMLElement} deck
 * @param {Connection} connection
 * @param {ReturnType<typeof openPoll>} poll
 */
export function openRail(deck, connection, poll) {
  const [codeHolder, count, note, opener, closer] = ["[data-code]", "[data-count]", "[data-room-note]", "[data-do=open-room]", "[data-do=close-room]"].map((part) => find(deck, part));
  /** `path` is where the code should lead, and `invites` is set until a new room's code has been shown large. */
  const state = { path: "", caption: "", invites: false };
  const joined = element("p", { className: "count" });

  const drawing = latestOnly(async (isOutdated) => {
    const { path, caption } = state;
    const code = path ? await codeFor(connection, path, Boolean(poll.code())) : null;
    if (isOutdated() || !code) return;
    const enlarge = () => {
      enlargeCode(code, poll.code() ? `Scan this, or go to ${code.href.replace(/^https?:\/\/|\/\w+$/g, "")} and type ${poll.code()}` : caption, deck);
      if (poll.code()) deck.querySelector("dialog")?.append(joined);
    };
    const figure = codeFigure({ ...code, warning: code.isReachable ? "" : "Phones cannot open this yet. Tap it to see why." }, caption);
    figure.classList.toggle("of-room", Boolean(poll.code()));
    codeHolder.replaceChildren(element("button", { type: "button", title: "Show it large", onclick: enlarge }, figure));
    if (state.invites && poll.code()) enlarge();
    if (poll.code()) state.invites = false;
  });

  function noteOnRoom() {
    const { room, reason, isOvertaken } = poll.state;
    if (room === "refused") return reason;
    return room === "open" && isOvertaken ? OVERTAKEN : NOTES[room];
  }

  /** @param {string} slidePath */
  function pathForPhones(slidePath) {
    if (!site || isOnPhone()) return "";
    return poll.code() ? `room/${poll.code()}` : slidePath;
  }

  function captionForPhones() {
    if (poll.code()) return `Room ${poll.code()}`;
    return poll.state.showing?.phase === "ended" ? "Practice on your phone" : "This slide on your phone";
  }

  return {
    open() {
      state.invites = poll.state.room === "none" || poll.state.room === "refused";
      poll.open();
    },
    /**
     * @param {string} slidePath What a phone opens where there is no room, or nothing.
     * @param {boolean} isGuessed
     */
    show(slidePath, isGuessed) {
      const { room } = poll.state;
      const tally = poll.tally();
      const obstacle = whyNoRoom(site);
      const here = poll.state.tally?.phones ?? 0;
      const answered = isGuessed ? `${tally?.answered ?? 0} of ${Math.max(here, tally?.answered ?? 0)} answered` : phones(here);
      count.textContent = room === "open" ? answered : "";
      joined.textContent = `${phones(here)} joined`;
      note.textContent = obstacle || noteOnRoom();
      opener.hidden = Boolean(obstacle) || !["none", "gone", "refused"].includes(room);
      opener.textContent = room === "gone" ? "Reopen the room" : "Open a room";
      opener.classList.toggle("primary", room === "gone");
      closer.hidden = room === "none" || room === "refused";

      const path = pathForPhones(slidePath);
      if (path === state.path) return;
      state.path = path;
      state.caption = captionForPhones();
      codeHolder.replaceChildren();
      drawing.run();
    },
  };
}
