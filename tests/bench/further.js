// Put first in each page of the export that further.py measures, since WebDriver cannot add a script so early.
(() => {
  delete window.SharedWorker;
  const times = (window.times = {});
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      times.asked = performance.now();
      this.addEventListener("message", ({ data }) => {
        if (data.ready) Object.assign(times, { ready: performance.now(), restored: Boolean(data.restored) });
        if (data.reply) times.answered ??= performance.now();
      });
    }
  };

  const inView = (plot) => plot.getBoundingClientRect().top < innerHeight;
  const isLive = () => times.answered && document.querySelector("[data-state=live]") && !document.querySelector(".pending")
    && [...document.querySelectorAll(".plot")].filter(inView).every((plot) => plot.querySelector(".trace"));
  requestAnimationFrame(function look() {
    if (isLive()) setTimeout(() => (times.live = performance.now())); // just after the frame
    else requestAnimationFrame(look);
  });
})();
