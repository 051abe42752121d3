// The rows of a form, among its fields. A row's field is named like `racks.0.spaces`.
/** @import { Fields } from "./typed.js" */

/**
 * The numbers of a form's rows of one kind.
 * @param {Fields} fields
 * @param {string} kind
 */
export function rowsIn(fields, kind) {
  const numbers = Object.keys(fields).filter((name) => name.startsWith(`${kind}.`)).map((name) => Number(name.split(".")[1]));
  return [...new Set(numbers)].filter(Number.isInteger).sort((a, b) => a - b);
}

/**
 * Python fills in what the row leaves out.
 * @param {Fields} fields
 * @param {string} kind
 * @param {Fields} values
 * @param {number} number A new row's, unless another is given.
 * @returns {Fields}
 */
export function withRow(fields, kind, values, number = Math.max(-1, ...rowsIn(fields, kind)) + 1) {
  const row = Object.entries({ added: "yes", ...values }).map(([name, text]) => /** @type {const} */ ([`${kind}.${number}.${name}`, text]));
  return { ...fields, ...Object.fromEntries(row) };
}

/**
 * @param {Fields} fields
 * @param {string} row Such as `racks.0`.
 * @returns {Fields}
 */
export const withoutRow = (fields, row) => Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith(`${row}.`)));
