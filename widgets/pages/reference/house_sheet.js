import { find, findAllAs, findAs } from "../../static/scripts/dom.js";
import * as house from "../../static/scripts/house.js";
import { share } from "../../static/scripts/sharing.js";

const NOTES = {
  saved: "Saved in this browser, for this book.",
  unsaved: "This browser cannot store them, so they last only for this page. Copy the link to keep them.",
  linked: "These came with a link, so changes last only for this page. Your own stay as they are until you press “Make them mine”.",
};

/** @param {HTMLInputElement} radio */
const readingOf = (radio) => `${radio.name}:${radio.value}`;

/**
 * The house-rules sheet. It needs no kernel: it only stores the table's choices, and calculators send them along.
 * @param {HTMLElement} root
 */
export function startHouseSheet(root) {
  const form = findAs(HTMLFormElement, root, "form");
  const radios = findAllAs(HTMLInputElement, form, "input");
  const note = find(root, "[role=status]");
  const lacking = find(root, "[data-lacking]");
  const [defaults, forget, copy] = ["defaults", "forget", "share"].map((action) => find(root, `[data-do=${action}]`));

  function show() {
    lacking.hidden = house.isLinked() || !house.lacking().length;
    find(lacking, "code").textContent = house.lacking().join(", ");
    form.reset();
    for (const radio of radios) if (house.text().split(",").includes(readingOf(radio))) radio.checked = true;
    note.textContent = house.isLinked() ? NOTES.linked : "";
  }

  /** @param {string} rules */
  function change(rules) {
    const outcome = house.change(rules);
    note.textContent = outcome === "linked" && !house.isLinked() ? "These are the same as your own." : NOTES[outcome];
  }

  form.addEventListener("change", () => change(radios.filter((each) => each.checked && !each.defaultChecked).map(readingOf).join()));
  defaults.addEventListener("click", () => change(house.usual));
  if (house.usual !== "default") defaults.textContent = "Use the club’s answers";
  forget.addEventListener("click", () => house.save(house.text(), []));
  copy.addEventListener("click", () => share(copy.parentElement ?? copy, new URLSearchParams(), "house-rules"));
  house.watch(show);
  show();
}
