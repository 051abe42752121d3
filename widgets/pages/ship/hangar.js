// The reader's ships, listed without waiting for Python.
/** @import { Save } from "../journal/save.js" */
import { element } from "../../static/scripts/dom.js";
import { fieldsOf, itemsOf, parsed } from "../../static/scripts/json.js";
import { storage } from "../../static/scripts/storage.js";

export const SHIP_PREFIX = "ship:";
const RANDOM_LETTERS = 4;

/** It begins with the time, which dates the ship and orders the list. */
export const newShipId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 2 + RANDOM_LETTERS).padEnd(RANDOM_LETTERS, "0");

/** @param {string} id */
function begun(id) {
  const time = new Date(parseInt(id.slice(0, -RANDOM_LETTERS), 36));
  return time.getFullYear() > 2000 ? `begun ${time.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" })}` : "";
}

/**
 * A ship's name and turn as they stand now.
 * @param {string | null} save
 */
export function shipSummary(save) {
  const saved = fieldsOf(parsed(save));
  const events = itemsOf(saved.events).slice(0, typeof saved.position === "number" ? saved.position : undefined).map(fieldsOf);
  const { name } = fieldsOf((events.findLast(({ type }) => type === "refit") ?? saved).design);
  if (typeof name !== "string") return { name: "A ship that cannot be read", turn: "" };
  return { name, turn: `Turn ${events.filter(({ type }) => type === "end-turn").length + 1}` };
}

/**
 * Each ship's save by its id, the newest first.
 * @param {Save[]} held Those that the page has open. One that could not be stored is nowhere else.
 * @returns {Map<string, string>}
 */
export function savedShips(held = []) {
  const keys = new Set([...storage.keys(SHIP_PREFIX), ...held.map(({ key }) => key)]);
  return new Map([...keys].sort((one, other) => other.localeCompare(one)).flatMap((key) => {
    const save = storage.read(key) ?? held.find((each) => each.key === key)?.text;
    return save ? [[key.slice(SHIP_PREFIX.length), save]] : [];
  }));
}

/**
 * @param {Map<string, string>} saves
 * @param {(button: HTMLButtonElement, id: string) => void} wire Makes a button do something with its ship.
 */
export function shipList(saves, wire) {
  const buttons = [...saves].map(([id, save]) => {
    const { name, turn } = shipSummary(save);
    const facts = element("span", { className: "fine" }, [turn, begun(id)].filter(Boolean).join(", "));
    const button = element("button", { type: "button" }, element("strong", {}, name), facts);
    wire(button, id);
    return button;
  });
  return buttons.length ? [element("p", { className: "label" }, "Your ships"), ...buttons] : [];
}

/** @type {(button: HTMLButtonElement, id: string) => void} */
export function makeItOpen(button, id) {
  button.dataset.view = JSON.stringify({ ship: id, tab: "", guided: false });
}

/**
 * The oldest first, so that a new ship moves no other's button.
 * @param {Map<string, string>} saves
 * @param {string | undefined} shown
 */
export function shipBar(saves, shown) {
  return [...saves].reverse().map(([id, save]) => {
    const button = element("button", { type: "button", ariaPressed: String(id === shown) }, shipSummary(save).name);
    button.dataset.key = `ship-${id}`;
    makeItOpen(button, id);
    return button;
  });
}
