// The teacher's side of a room. The browser remembers it, so that a reload or a restarted server loses no result.
/** @import { PageSettings, Showing, Tally } from "../../static/messages.js" */
/** @import { Results } from "./results.js" */
/** @import { Slide } from "./lesson_store.js" */
import { fieldsOf } from "../../static/scripts/json.js";
import { site } from "../../static/scripts/site.js";
import { storage, watchKey, watchStorage } from "../../static/scripts/storage.js";
import { hostRoom } from "../room/host.js";
import { questionKey } from "./results.js";

/**
 * @typedef {object} PollState
 * @property {"none" | "opening" | "open" | "unreachable" | "gone" | "refused"} room
 * @property {string} reason Why it was refused.
 * @property {string} lesson Names the lesson that is presented.
 * @property {Slide[]} slides
 * @property {Showing | null} showing
 * @property {Tally | null} tally
 * @property {Results} results Of every lesson that this room has had.
 * @property {boolean} isOvertaken Another tab has moved the phones since this one did.
 */

const RECORD = "room";
const LAST_MOVE = "room-move";
/** After this many milliseconds, a room that was never closed is taken for another day's. */
const REMEMBERED = 6 * 60 * 60 * 1000;

/**
 * Why there can be no room here, if there cannot.
 * @param {Pick<PageSettings, "edition" | "root" | "publicUrl"> | null} settings
 */
export function whyNoRoom(settings) {
  if (!settings) return "There is no tally in Jupyter. A room needs the book that the rulebook command serves.";
  if (settings.edition !== "served") return "There is no tally, since this site has no server to count guesses. Ask for a show of hands.";
  const isPersonal = /\/user\/[^/]+\//.test(settings.root) || /[?&]urlpath=/.test(settings.publicUrl);
  return isPersonal ? "There is no tally: on Binder or a hub, pupils cannot reach your server. Ask for a show of hands." : "";
}

function remembered() {
  const { key, lesson, at, results } = fieldsOf(storage.parsed(RECORD));
  if (typeof key !== "string" || typeof at !== "number" || Date.now() - at > REMEMBERED) return null;
  return { key, lesson, results: /** @type {Results} */ (fieldsOf(results)) };
}

/** @param {() => void} changed */
export function openPoll(changed) {
  /** @type {PollState} */
  const state = { room: "none", reason: "", lesson: "", slides: [], showing: null, tally: null, results: {}, isOvertaken: false };
  /** @type {{ key: string, host: ReturnType<typeof hostRoom> } | null} */
  let joined = null;

  function remember() {
    if (joined) storage.write(RECORD, JSON.stringify({ key: joined.key, lesson: state.lesson, at: Date.now(), results: state.results }));
  }

  /** @param {Tally} tally */
  function tallied(tally) {
    const { lesson, slides } = state;
    state.tally = tally;
    // A reopened room starts with no guesses, and those from before still stand.
    if (tally.answered && tally.number <= slides.length) {
      state.results = { ...state.results, [questionKey(lesson, slides, tally.number - 1)]: { answered: tally.answered, right: tally.right } };
    }
    remember();
    changed();
  }

  /** @param {string} key */
  function join(key) {
    joined?.host.stop();
    const host = hostRoom(site?.root ?? "/", key, {
      tallied,
      changed(room, reason) {
        Object.assign(state, { room, reason: reason ?? "" });
        changed();
      },
    });
    joined = { key, host };
    state.room = "opening";
    return host;
  }

  function drop() {
    joined?.host.stop();
    joined = null;
    state.tally = null;
    state.room = "none";
  }

  // Another tab has closed the room, or taken it on to another lesson.
  watchKey(RECORD, () => {
    if (!joined || remembered()?.lesson === state.lesson) return;
    drop();
    changed();
  });
  watchStorage((key) => {
    if (key !== LAST_MOVE) return;
    state.isOvertaken = true;
    changed();
  });

  return {
    state,
    code: () => joined?.host.code() ?? "",
    /** The tally of the slide that shows. */
    tally: () => (state.tally?.number === state.showing?.number ? state.tally : null),
    /**
     * @param {string} lesson
     * @param {Slide[]} slides
     * @param {Showing} showing
     */
    show(lesson, slides, showing) {
      if (lesson !== state.lesson) drop();
      const record = remembered();
      Object.assign(state, { lesson, slides, showing, isOvertaken: false, results: { ...state.results, ...record?.results } });
      if (joined) {
        storage.write(LAST_MOVE, String(Math.random()));
        joined.host.show(showing);
      } else if (record?.lesson === lesson && !whyNoRoom(site)) join(record.key).resume(showing);
    },
    /** A room that is open for another lesson comes along, so that no one need join again. */
    open() {
      if (!state.showing) return;
      if (!joined && !remembered()) state.results = {}; // another class
      join(joined?.key ?? remembered()?.key ?? String(Math.random()).slice(2)).open(state.showing);
      remember();
      changed();
    },
    close() {
      joined?.host.close();
      drop();
      storage.write(RECORD, null);
      changed();
    },
    /** The room stays open, and the phones stay at their slide. */
    leave: drop,
  };
}
