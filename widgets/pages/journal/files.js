// Files that go to the reader's disk or printer, or come from it.
import { refusalOf } from "../../static/scripts/connection.js";
import { element } from "../../static/scripts/dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text, extension = "json") {
  const href = URL.createObjectURL(new Blob([text], { type: extension === "json" ? "application/json" : "text/plain" }));
  const stamp = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  element("a", { href, download: `${name}-${stamp.replace("T", "-").replace(":", "")}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Null if it cannot be read.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
const base64 = (file) => new Promise((resolve) => {
  const reader = new FileReader();
  reader.onerror = () => resolve(null);
  reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
  reader.readAsDataURL(file);
});

/**
 * Gives a refusal if this is too much to send.
 * @param {string} what
 * @param {number} size
 * @param {number} limit
 */
export function tooLarge(what, size, limit) {
  if (size <= limit) return null;
  return refusalOf(`That is too large for a ${what}. The limit is ${(limit / 1000).toLocaleString("en-US")} KB.`);
}

/**
 * The file in base 64, or a refusal.
 * @param {File} file
 * @param {string} what
 * @param {number} limit
 */
export async function readUpload(file, what, limit) {
  const refusal = tooLarge(what, file.size, limit);
  if (refusal) return refusal;
  return (await base64(file)) ?? refusalOf("That file cannot be read.");
}

/**
 * The sheet stays in the page until the next tap, since phones do not wait in print().
 * @param {string} html
 */
export function printAlone(html) {
  document.querySelector(".print-out")?.remove();
  const sheet = element("div", { className: "rb print-out", innerHTML: html });
  document.body.append(sheet);
  window.print();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => sheet.remove(), { once: true });
}
