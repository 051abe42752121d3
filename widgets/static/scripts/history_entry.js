import { fieldsOf } from "./json.js";

/**
 * What the book has noted on the current entry in the browser's history.
 * `ownHouse`: we wrote its address from the reader's own house rules, so it is no link. After Back, they may have changed.
 * `isLayer`: it was added so that Back closes something, and does not leave the page.
 */
export function historyEntry() {
  const { ownHouse, isLayer } = fieldsOf(history.state);
  return { ownHouse: ownHouse === true, isLayer: isLayer === true };
}
