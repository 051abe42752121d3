// Put in every benchmarked page. Times are taken just after the frame that shows the thing.
(() => {
  performance.setResourceTimingBufferSize(5000);
  const probe = (window.probe = { websocket: 0, repaints: [] });
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => (probe.websocket += data.byteLength ?? data.size ?? data.length));
    }
  };

  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (probe.pause = Math.max(probe.pause ?? 0, duration))))
    .observe({ type: "longtask", buffered: true });

  const roots = [document]; // marimo draws inside shadow roots
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    roots.push(attach.call(this, options));
    return roots.at(-1);
  };
  const visible = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)])
    .find((each) => each.checkVisibility({ visibilityProperty: true }));
  const line = () => visible(".scatterlayer path.js-line")?.getAttribute("d");
  const when = (test, then) => requestAnimationFrame(() => {
    if (!test()) return when(test, then);
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = then;
    afterPaint.port2.postMessage(0);
  });

  // A peer's chart comes from its kernel. Ours may come with the page, so we also wait for the kernel's answer.
  const inView = (plot) => plot.getBoundingClientRect().top < innerHeight;
  const live = () => (window.Rulebook
    ? visible("[data-state=live]") && !document.querySelector(".pending")
      && [...document.querySelectorAll(".plot")].filter(inView).every((plot) => plot.querySelector(".trace"))
    : line());
  when(() => visible("h1"), () => (probe.text = performance.now()));
  // The link asks for three doublings. A peer takes no link, so its first answer counts, which comes with its chart.
  const answered = () => (document.getElementById("rulebook-site") ? visible(".sentence")?.textContent.includes("40 energy") : line());
  when(answered, () => (probe.answer = performance.now()));
  when(live, () => (probe.live = performance.now()));
  addEventListener("keydown", (event) => {
    const before = line();
    when(() => line() && line() !== before, () => probe.repaints.push(performance.now() - event.timeStamp));
  }, true);
})();
