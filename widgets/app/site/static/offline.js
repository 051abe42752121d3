// Keeps an exported book on the reader's device, says when that is done, and takes up a newer export between games.
async function keepOffline() {
  const say = (text) => document.querySelectorAll("[data-offline-state]").forEach((each) => (each.textContent = text));
  if (location.protocol === "file:") return;
  if (!navigator.serviceWorker) return say("This book needs a connection here: a browser keeps only an HTTPS site for use offline.");
  const prefix = `rulebook ${new URL(".", location.href).pathname} `;
  const kept = async () => (await caches.keys()).filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  const notice = document.getElementById("new-edition");
  const update = (isAsked) => navigator.serviceWorker.controller?.postMessage({ isAsked });

  async function report() {
    if (!navigator.serviceWorker.controller) return;
    const versions = await kept();
    document.documentElement.dataset.kept = versions.join();
    say("✓ Saved on this device. The whole book works with no signal.");
    notice.hidden = versions.every((version) => version === site.version);
  }

  notice.querySelector("button").addEventListener("click", () => update(true));
  notice.querySelector(".quiet").addEventListener("click", () => (notice.hidden = true));
  navigator.serviceWorker.addEventListener("message", reloadPage);
  navigator.serviceWorker.addEventListener("controllerchange", report);
  if (navigator.serviceWorker.controller) {
    await report();
    const isPlaying = Date.now() - Number(storage.read("played")) < 12 * 3600 * 1000;
    if (!notice.hidden && !isPlaying && !navigator.userActivation?.hasBeenActive) update(false);
  } else say("Saving the book for use with no signal…");

  const failed = () => navigator.serviceWorker.controller || say("The book could not be saved for use offline. It will try again on your next visit.");
  const registration = await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" }).catch(() => void failed());
  registration?.installing?.addEventListener("statechange", ({ target }) => "state" in target && target.state === "redundant" && failed());
  registration?.update().catch(() => {}); // there may be no signal
}
