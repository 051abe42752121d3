// Data that was stored, and so may be damaged or from another edition of the book.

/**
 * Null if it cannot be read.
 * @param {string | null} text
 */
export function parsed(text) {
  try { return JSON.parse(text ?? "null"); } catch { return null; }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * An object's fields. Anything else has none.
 * @param {unknown} value
 */
export const fieldsOf = (value) => (isRecord(value) ? value : {});

/**
 * A list's items. Anything else has none.
 * @param {unknown} value
 */
export const itemsOf = (value) => (Array.isArray(value) ? value : []);

/**
 * An object's fields that are text.
 * @param {unknown} value
 * @returns {Record<string, string>}
 */
export const textsOf = (value) => Object.fromEntries(
  Object.entries(fieldsOf(value)).flatMap(([name, each]) => (typeof each === "string" ? [[name, each]] : [])),
);

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);
