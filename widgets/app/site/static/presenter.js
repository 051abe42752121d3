// ?present=<calculator id> shows that calculator alone, with its answer hidden until the room has guessed.
(() => {
  const bar = document.getElementById("presenter");
  const reveal = bar.querySelector(".primary");
  let root;
  /** The inputs that Reset returns to: those of the lesson's step, or of the link that opened this view. */
  let opening = {};

  function conceal(hidden) {
    root.classList.toggle("concealed", hidden);
    reveal.textContent = hidden ? "Reveal the answer" : "Hide the answer";
  }

  function present(id, query = new URLSearchParams()) {
    const leaving = root;
    leaving?.classList.remove("presented", "concealed");
    root = [...document.querySelectorAll("[data-panel=calculator]")].find((each) => each.dataset.name === id);
    document.documentElement.classList.toggle("presenting", Boolean(root));
    bar.hidden = !root;
    links.params[root ? "set" : "delete"]("present", id ?? undefined);
    if (!root) {
      leaving?.querySelector('[data-do="present"]')?.focus({ preventScroll: true });
      return leaving?.scrollIntoView();
    }
    root.classList.add("presented");
    root.querySelector("form").after(bar);
    const step = [...bar.querySelectorAll("[data-lesson]")].find((each) => each.dataset.lesson === links.params.get("lesson"));
    if (step) step.hidden = false;
    opening = links.inputs(id, step ? new URL(step.dataset.link, location.href).searchParams : query);
    root.querySelector(".result").dataset.ask = step?.dataset.ask ?? "What do you think?";
    conceal(true);
    scrollTo(0, 0);
    reveal.focus({ preventScroll: true });
  }

  function leave() {
    links.params.delete("lesson");
    bar.querySelectorAll("[data-lesson]").forEach((step) => (step.hidden = true));
    present(null);
    links.update();
  }

  const toggle = () => conceal(!root.classList.contains("concealed"));
  const changed = () => root && bar.querySelector("input").checked && conceal(true);

  /** Space works wherever the last click left the focus, except where it types or ticks. Enter presses a button. */
  function space(event) {
    if (!root || event.key !== " " || event.target.matches("[type=text], [type=checkbox]")) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) toggle();
  }

  if (site.edition === "look-up") return;
  reveal.addEventListener("click", toggle);
  for (const type of ["keydown", "keyup"]) addEventListener(type, space);
  document.addEventListener("rulebook:changed", changed);
  house.watch(changed);
  document.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-do]")?.dataset.do;
    if (action === "leave") leave();
    // The calculator has already gone back to its own start.
    if (action === "reset") root?.dispatchEvent(new CustomEvent("rulebook:set", { detail: opening }));
    if (action !== "present") return;
    present(target.closest("[data-name]").dataset.name);
    links.update();
  });
  document.addEventListener("keydown", ({ key, target }) => root && key === "Escape" && !target.matches(".term") && leave());
  present(links.params.get("present"), links.params);
})();
