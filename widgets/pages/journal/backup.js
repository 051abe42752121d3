// The buttons that back up and restore everything, and the dialog that asks first. None of it needs Python.
/** @import { Backup, Records } from "./backup_file.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Plan, Writes } from "./restoring.js" */
import { showDialog } from "../../static/scripts/back.js";
import { refusalOf } from "../../static/scripts/connection.js";
import { closest, element, find, findAs } from "../../static/scripts/dom.js";
import { houseKey } from "../../static/scripts/house_rules.js";
import { areEqual } from "../../static/scripts/json.js";
import { site } from "../../static/scripts/site.js";
import { persistStorage, storage, tabStorage } from "../../static/scripts/storage.js";
import { backupText, kindOf, readBackup, recordsIn } from "./backup_file.js";
import { madeWords, recordWords, replacedWords, shipWords } from "./backup_words.js";
import { download } from "./files.js";
import { planRestore, writeAll } from "./restoring.js";
import { typedKey, typedText } from "./typed.js";

/** @typedef {Pick<Journal<{}, unknown, never>, "frame" | "state" | "game" | "isStored" | "setView" | "storageChanged">
 *   & { taps: { labels: string[] }, add: (tap: { action: { do: "refresh" } }) => void }} Page What any kind of journal has. */

const ownHouseKey = () => houseKey(site, location.pathname);

/**
 * What is stored, as this page sees it: with its own typing, and whatever it could not store.
 * @param {Page} journal
 * @returns {Records}
 */
function recordsHere(journal) {
  const records = new Map([...recordsIn(storage), ...recordsIn(tabStorage, "typed:")]);
  for (const [key, { save, typed }] of journal.state.games) {
    if (!save.isStored && save.text !== null) records.set(key, save.text);
    if (typed.isStored) continue;
    for (const [form, fields] of Object.entries(typed.all())) records.set(typedKey(key, form), typedText(fields));
  }
  return records;
}

/** @param {Page} journal */
function backUp(journal) {
  const records = recordsHere(journal);
  if (records.size) download("rulebook-backup", backupText({ made: new Date().toISOString(), houseKey: ownHouseKey(), records }));
  else journal.frame.say({ news: "This browser has nothing of yours to back up yet." });
}

/**
 * @param {Page} journal
 * @param {Backup} backup
 */
function planFor(journal, backup) {
  const here = recordsHere(journal);
  const plan = planRestore(backup, here, ownHouseKey());
  return { plan, losses: replacedWords(plan, here) };
}

/**
 * Resolves to "add", "replace", or nothing.
 * @param {Frame} frame
 * @param {Backup} backup
 * @param {Plan} plan
 * @param {string[]} losses
 */
function ask(frame, { made, records }, plan, losses) {
  const dialog = frame.dialog("restore");
  const part = (/** @type {string} */ name) => find(dialog, `[data-backup="${name}"]`);
  part("made").textContent = madeWords(made);
  part("ships").textContent = shipWords(plan, records);
  for (const [name, lines] of Object.entries({ holds: recordWords(records), replaces: losses })) {
    find(part(name), "ul").replaceChildren(...lines.map((line) => element("li", {}, line)));
  }
  const isClash = plan.replaces.size > 0;
  part("add").textContent = isClash ? "Add what is missing" : "Restore";
  const shown = { replaces: isClash, replace: isClash, download: isClash, harmless: !isClash, add: plan.adds.size > 0 };
  for (const [name, isShown] of Object.entries(shown)) part(name).hidden = !isShown;
  return showDialog(dialog);
}

/**
 * Other tabs hear of what was written from the browser. The page that wrote it must be told.
 * @param {Page} journal
 * @param {Writes} writes
 */
function showRestored(journal, writes) {
  for (const [key, text] of writes) journal.state.games.get(key)?.save.write(text, true);
  if (journal.game.save.key === "game" && writes.has("game")) journal.setView({});
  for (const key of [...writes.keys()].filter((each) => kindOf(each) === "typed")) {
    tabStorage.write(key, null); // or the tab's own typing would hide it
    journal.storageChanged(key);
  }
  dispatchEvent(new StorageEvent("storage")); // with no key, everything that watches the storage reads it again
  journal.add({ action: { do: "refresh" } });
  journal.frame.showUnstored(!journal.isStored);
}

/**
 * @param {Page} journal
 * @param {Backup} backup
 * @returns {Promise<void>}
 */
async function restore(journal, backup) {
  const { frame } = journal;
  // A tap that Python answered late would write the old game over the restored one.
  if (journal.taps.labels.length) return frame.say(refusalOf("Some taps are still waiting to be made. Restore the backup after that."));
  const offered = planFor(journal, backup);
  if (!offered.plan.adds.size && !offered.plan.replaces.size) return frame.say({ news: "Everything in that backup is here already." });
  frame.say();
  const choice = await ask(frame, backup, offered.plan, offered.losses);
  if (!choice) return;
  const { plan, losses } = planFor(journal, backup); // another tab may have played on meanwhile
  if (!areEqual(losses, offered.losses)) return restore(journal, backup);

  const writes = choice === "replace" ? new Map([...plan.adds, ...plan.replaces]) : plan.adds;
  if (!writeAll(storage, writes)) {
    return frame.say(refusalOf("Nothing was restored, and nothing here has changed: this browser’s storage is switched off, or has no room for the backup."));
  }
  showRestored(journal, writes);
  persistStorage();
  frame.element.scrollIntoView(); // the button is at the foot of the page
  frame.say({ news: choice === "add" && plan.replaces.size ? "What was missing has been added. Nothing here was replaced." : "The backup has been restored." });
}

/**
 * @param {Page} journal
 * @param {() => boolean} isSurplusTap
 */
export function watchBackup(journal, isSurplusTap) {
  const { frame } = journal;
  const input = findAs(HTMLInputElement, frame.element, 'input[data-backup="file"]');

  frame.element.addEventListener("click", ({ target }) => {
    if (isSurplusTap()) return;
    const action = closest(target, "button[data-backup]")?.dataset.backup;
    if (action === "download") backUp(journal);
    else if (action === "choose") input.click();
  });

  input.addEventListener("change", async () => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const backup = await readBackup(chosen);
    input.value = "";
    if (typeof backup === "string") frame.say(refusalOf(backup));
    else await restore(journal, backup);
  });
}
