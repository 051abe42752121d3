// Brings the page's panels alive: asks for a kernel while Voila's front end loads, then keeps an eye on it.
(() => {
  const { site, element } = Rulebook;
  if (!site.voila) return;

  const hex = (bytes) => [...crypto.getRandomValues(new Uint8Array(bytes))].map((b) => b.toString(16).padStart(2, "0"));
  const kernelId = [4, 2, 2, 2, 6].map((bytes) => hex(bytes).join("")).join("-");
  const kernelUrl = `${site.root}api/kernels/${kernelId}`;
  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  const status = (url, options) => fetch(url, { cache: "no-store", signal: AbortSignal.timeout(8000), ...options })
    .then((response) => response.status, () => 0);

  const notice = document.getElementById("connection");
  let retry = () => {};
  notice.querySelector("button").addEventListener("click", () => retry());

  /** Shows one of the template's notices, or none. */
  function say(trouble) {
    document.documentElement.dataset.connection = trouble ?? "";
    notice.hidden = !trouble;
    for (const text of notice.querySelectorAll("[data-trouble]")) text.hidden = text.dataset.trouble !== trouble;
  }
  const retryIn = (seconds) => Promise.race([pause(seconds), new Promise((resolve) => (retry = resolve))]);

  /** Voila starts on the window's load event, and needs its kernel by then. We hold that call until it has one. */
  const frontEnd = new Promise((resolve, onerror) => {
    const config = JSON.stringify({ ...site.voila, kernelId });
    document.head.append(element("script", { id: "jupyter-config-data", type: "application/json" }, config));
    window.addEventListener = (type, listener, options) => {
      const isVoilas = type === "load" && String(listener).includes("federated_extensions");
      if (!isVoilas) return EventTarget.prototype.addEventListener.call(window, type, listener, options);
      delete window.addEventListener;
      return resolve(listener);
    };
    document.head.append(element("script", { src: `${site.voila.fullStaticUrl}/voila.js`, onerror }));
  }).catch(() => null);

  async function startKernel() {
    for (;;) {
      const response = await fetch(`${kernelUrl}?page=${site.page}`, { method: "PUT" }).catch(() => null);
      if (response?.ok) return (await response.json()).widgets;
      if (!response || response.status === 409) return null;
      say({ 429: "full", 403: "cookies" }[response.status] ?? "unreachable");
      await retryIn(8 + 4 * Math.random());
    }
  }

  /** Inputs are in the address and games in storage, so a reload brings everything back. Never reload into an error. */
  async function recover() {
    while ((await status(location.pathname, { method: "HEAD" })) !== 200) {
      say("unreachable");
      await retryIn(3);
    }
    say("reconnecting");
    await pause(Math.max(0.3, 5 - performance.now() / 1000)); // a page that keeps failing must not spin
    if (dispatchEvent(new Event("rulebook:reloading", { cancelable: true }))) location.reload();
    else say("held");
  }

  /** A reader who is only reading needs no kernel, so an idle one is not replaced until they ask for something. */
  async function watch() {
    const isLive = () => document.querySelector("[data-state=live]");
    for (let checked = Date.now(), lost = false; ; await pause(0.5)) {
      const waited = Rulebook.longestWait();
      if (lost && waited) return;
      if (document.hidden || ((waited < 1000 || !isLive()) && Date.now() - checked < 5000)) continue;
      checked = Date.now();
      const answer = await status(kernelUrl);
      lost = answer === 404;
      say(answer === 200 ? null : lost ? "resting" : "unreachable");
      retry = recover;
      if (answer === 200 && Rulebook.longestWait() > (isLive() ? 8000 : 120_000)) return;
    }
  }

  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  (async () => {
    const widgets = await startKernel();
    const start = widgets && (await Promise.race([frontEnd, pause(90)]));
    if (start) {
      say(null);
      for (const [cell, model_id] of Object.entries(widgets)) {
        const data = { "application/vnd.jupyter.widget-view+json": { model_id, version_major: 2, version_minor: 0 } };
        const output = element("script", { type: "application/vnd.voila.cell-output+json" }, JSON.stringify({ data }));
        document.querySelector(`[data-cell="${cell}"]`).append(output);
      }
      start();
      await watch();
    }
    recover();
  })();
})();
