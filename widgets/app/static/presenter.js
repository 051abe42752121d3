// ?present=<calculator id> shows that calculator alone, with its answer hidden until the room has guessed.
(() => {
  const { links, site } = Rulebook;
  const bar = document.getElementById("presenter");
  const reveal = bar.querySelector(".primary");
  let root;

  function conceal(hidden) {
    root.classList.toggle("concealed", hidden);
    reveal.textContent = hidden ? "Reveal the answer" : "Hide the answer";
  }

  function present(id) {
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

  if (site.offline) return;
  reveal.addEventListener("click", () => conceal(!root.classList.contains("concealed")));
  document.addEventListener("input", () => root && bar.querySelector("input").checked && conceal(true));
  document.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-do]")?.dataset.do;
    if (action === "leave") leave();
    if (action !== "present") return;
    present(target.closest("[data-name]").dataset.name);
    links.update();
  });
  addEventListener("keydown", ({ key, target }) => root && key === "Escape" && !target.matches(".term") && leave());
  present(links.params.get("present"));
})();
