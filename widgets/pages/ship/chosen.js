// The ship last shown, which the chapters' calculators offer to use.
/** @import { ChosenShip } from "../../static/messages.js" */
import { fieldsOf, textsOf } from "../../static/scripts/json.js";
import { storage, watchKey } from "../../static/scripts/storage.js";

const KEY = "chosen-ship";
const VERSION = 1;

/** @returns {ChosenShip & { id: string } | null} */
export function chosenShip() {
  const { version, id, name, inputs } = fieldsOf(storage.parsed(KEY));
  if (version !== VERSION) return null;
  const byCalculator = Object.fromEntries(Object.entries(fieldsOf(inputs)).map(([calculator, its]) => [calculator, textsOf(its)]));
  // Release 2 stored only the warp engines for the planner. The whole ship is there once its sheet has been opened again.
  if (byCalculator["doubling-needs"]?.impulse === undefined) delete byCalculator["doubling-needs"];
  return { id: String(id), name: String(name), inputs: byCalculator };
}

/** @param {ChosenShip & { id: string } | null} ship */
export const chooseShip = (ship) => storage.write(KEY, ship ? JSON.stringify({ version: VERSION, ...ship }) : null);

/** @param {() => void} changed */
export const watchChosenShip = (changed) => watchKey(KEY, changed);
