// ?step=<n> shows where the reader is on the learning path, what to try, and the way on.
(() => {
  const step = document.querySelector(`[data-step="${Number(new URLSearchParams(location.search).get("step"))}"]`);
  if (!step) return;
  step.hidden = false;
  step.querySelector("button").addEventListener("click", () => {
    step.hidden = true;
    Rulebook.links.params.delete("step");
    Rulebook.links.update();
  });
})();
