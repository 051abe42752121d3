// The list of the reader's ships, made without waiting for Python.
import { element } from "../../static/scripts/dom.js";
import { fieldsOf, itemsOf, parsed } from "../../static/scripts/json.js";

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
export function glance(save) {
  const saved = fieldsOf(parsed(save));
  const events = itemsOf(saved.events).slice(0, typeof saved.position === "number" ? saved.position : undefined).map(fieldsOf);
  const { name } = fieldsOf((events.findLast(({ type }) => type === "refit") ?? saved).design);
  if (typeof name !== "string") return { name: "A ship that cannot be read", turn: "" };
  return { name, turn: `Turn ${events.filter(({ type }) => type === "end-turn").length + 1}` };
}

/**
 * The newest first.
 * @param {Map<string, string>} saves By id.
 */
export function shipList(saves) {
  const buttons = [...saves].sort(([one], [other]) => other.localeCompare(one)).map(([id, save]) => {
    const { name, turn } = glance(save);
    const facts = element("span", { className: "fine" }, [turn, begun(id)].filter(Boolean).join(", "));
    const button = element("button", { type: "button" }, element("strong", {}, name), facts);
    button.dataset.view = JSON.stringify({ ship: id, tab: "", guided: false });
    return button;
  });
  return buttons.length ? [element("p", { className: "label" }, "Your ships"), ...buttons] : [];
}
