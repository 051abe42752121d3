// Brings the half-typed forms that releases 1 and 2 stored to where typed.js keeps them.
/** @import { Store } from "../../static/scripts/storage.js" */
import { fieldsOf, isRecord } from "../../static/scripts/json.js";
import { typedKey, typedText } from "./typed.js";

/**
 * The set-up form's ships were a list. What is damaged is passed on as it is, for typed.js to notice.
 * @param {Record<string, unknown>} draft
 * @returns {Record<string, unknown>}
 */
function setUpFields({ ships, version, ...others }) {
  if (version !== 1 || !Array.isArray(ships)) return { ...others, ships: null };
  const entries = ships.flatMap((ship, n) => Object.entries(isRecord(ship) ? ship : { ship }).map(([name, value]) => /** @type {const} */ ([`ships.${n}.${name}`, value])));
  return { ...others, ...Object.fromEntries(entries) };
}

/** @param {Store} store */
export function migrateForms(store) {
  /** @type {(old: string, saveKey: string, form: string, fields: Record<string, unknown>) => void} */
  function move(old, saveKey, form, fields) {
    if (store.write(typedKey(saveKey, form), typedText(fields))) store.write(old, null);
  }
  if (store.read("draft") !== null) {
    const { pasted, ...fields } = setUpFields(fieldsOf(store.parsed("draft")));
    if (pasted) store.write(typedKey("game", "fleet-list"), typedText({ pasted }));
    move("draft", "game", "setup", fields);
  }
  for (const key of store.keys("design:")) move(key, key.replace("design", "ship"), "design", fieldsOf(store.parsed(key)));
  for (const key of store.keys("allocation:")) {
    const { turn, draft } = fieldsOf(store.parsed(key));
    // A box that was not ticked was left out.
    const unticked = { em: "", impulse_hex: "", fire_control: "", cloak: "" };
    move(key, key.replace("allocation", "ship"), `allocation-${Number(turn)}`, { ...unticked, ...fieldsOf(draft) });
  }
}
