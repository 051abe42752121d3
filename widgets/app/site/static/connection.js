// The notice about the line to Python, which both transports use.
const connectionNotice = document.getElementById("connection");
const pause = (/** @type {number} */ seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** @type {(value?: unknown) => void} What the notice's button does. */
let retry = () => {};
connectionNotice?.querySelector("button").addEventListener("click", () => retry());
const retryIn = (/** @type {number} */ seconds) => Promise.race([pause(seconds), new Promise((resolve) => (retry = resolve))]);

/** @param {string | null} trouble One of the template's notices, or none. */
function sayOfConnection(trouble) {
  document.documentElement.dataset.connection = trouble ?? "";
  connectionNotice.hidden = !trouble;
  connectionNotice.querySelector("button").hidden = ["ended", "busy", "held", "reconnecting"].includes(trouble);
  for (const text of connectionNotice.querySelectorAll("[data-trouble]")) text.hidden = text.dataset.trouble !== trouble;
  document.documentElement.style.setProperty("--notices", `${connectionNotice.parentElement.offsetHeight}px`);
}

/** Inputs are in the address, and games and taps in storage, so a reload brings all back. If storage is off, it is not made. */
function reloadPage() {
  links.update(true);
  if (dispatchEvent(new Event("rulebook:reloading", { cancelable: true }))) location.reload();
  else sayOfConnection("held");
}
