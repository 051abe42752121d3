/**
 * Fetches a file from beside the worker, and fails if the host has none.
 * @param {string} name
 */
export async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}
