// The look-up edition, which has no Python.
import * as address from "../../../static/scripts/address.js";
import { dataOf, find, findAll, findAllAs } from "../../../static/scripts/dom.js";
import { fieldsOf } from "../../../static/scripts/json.js";
import { paint } from "../../../static/scripts/paint.js";
import { tabStorage } from "../../../static/scripts/storage.js";

/** @param {unknown} inputs */
const sorted = (inputs) => JSON.stringify(Object.entries(fieldsOf(inputs)).sort());

/**
 * A lesson's link shows an example that was worked out for it. Any other link says that it cannot.
 * @param {HTMLElement} example
 */
function followLink(example) {
  const start = fieldsOf(dataOf(example, "start"));
  const holder = example.parentElement;
  const wanted = sorted({ ...start, ...address.inputs(example.dataset.example ?? "") });
  if (!holder || wanted === sorted(start)) return;
  const worked = findAllAs(HTMLTemplateElement, holder, "template").find((each) => sorted(dataOf(each, "inputs")) === wanted);
  if (worked) paint(holder, worked.innerHTML);
  else find(example, ".not-the-links").hidden = false;
}

export function startLookUp() {
  findAll(document, "[data-example]").forEach(followLink);
  // It says why the live edition gave up, if that is how the reader came here.
  const failure = tabStorage.read("python-failed");
  const note = document.getElementById("python-failed");
  if (!failure || !note) return;
  note.append(failure.slice(0, 200));
  note.hidden = false;
}
