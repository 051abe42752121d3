// Says so when a link has brought other house rules, and lets the reader choose. Their own are never replaced unasked.
/** @import { PageSettings } from "../../../static/messages.js" */
import { element, find, findAll } from "../../../static/scripts/dom.js";
import * as house from "../../../static/scripts/house.js";

/** @param {PageSettings} site */
export function startHouseNotice(site) {
  const notice = find(document, "#linked-house");
  const [mine, keep] = findAll(notice, "button");

  function show() {
    const readings = house.text() === "default" ? [] : house.text().split(",");
    const isReadable = readings.every((reading) => Object.hasOwn(site.sentences, reading));
    const changes = readings.map((reading) => site.sentences[reading]).join(" ").replace(/\.$/, "");
    const summary = isReadable ? changes || "the book’s own readings" : "they cannot be read";
    for (const each of findAll(document, "[data-house-summary]")) each.textContent = summary;
    notice.hidden = !house.isLinked();
    keep.hidden = !isReadable;
    if (!isReadable) find(notice, "details").toggleAttribute("open", true);
  }

  /** @param {string} rules */
  function save(rules) {
    if (house.save(rules)) return;
    const close = element("button", { type: "button", onclick: () => warning.remove() }, "Close");
    const words = element("p", {}, "This browser cannot store these house rules, so they last only for this page.");
    const warning = element("div", { className: "notice", role: "alert" }, words, close);
    notice.after(warning);
    close.focus();
  }

  /** Earlier releases did not record which book the rules were chosen in, so only the reader can say. */
  function askWhose() {
    const question = element("div", { className: "notice", role: "status" },
      element("p", {}, "You chose house rules earlier, perhaps in another book on this site. They differ from this club’s."),
      element("button", { type: "button", onclick: () => save(house.text()) }, "Keep mine"),
      element("button", { type: "button", onclick: () => save(house.usual) }, "Use the club’s"));
    notice.after(question);
    house.watch(() => (question.hidden = !house.overridesClub()));
  }

  if (house.overridesClub()) askWhose();
  mine.addEventListener("click", house.dropLinked);
  keep.addEventListener("click", () => save(house.text()));
  house.watch(show);
  show();
}
