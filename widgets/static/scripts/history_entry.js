import { fieldsOf } from "./json.js";

/**
 * What the book has noted on the current entry in the browser's history.
 * `ownHouse`: we wrote its address from the reader's own house rules, so it is no link. After Back, they may have changed.
 * `layer`: whether back.js added it, or added the one after it.
 */
export function historyEntry() {
  const { ownHouse, layer } = fieldsOf(history.state);
  return { ownHouse: ownHouse === true, layer: typeof layer === "string" ? layer : "" };
}
