// ?step=<n> shows where the reader is on the learning path, what to try, and the way on.
(() => {
  const step = document.querySelector(`[data-step="${Number(new URLSearchParams(location.search).get("step"))}"]`);
  if (!step) return;
  step.hidden = false;
  const tryIt = step.querySelector("[data-try]");
  document.getElementById(tryIt.dataset.try).after(step.parentElement); // it floats, but Tab comes to it after the rule
  const calculator = document.querySelector(`[data-name="${tryIt.dataset.try}"]`);
  tryIt.hidden = !calculator;
  tryIt.addEventListener("click", () => {
    calculator.scrollIntoView();
    calculator.querySelector("[type=range], select").focus({ preventScroll: true });
  });
  step.querySelector("[data-leave]").addEventListener("click", () => {
    step.hidden = true;
    Rulebook.links.params.delete("step");
    Rulebook.links.update();
  });
})();
