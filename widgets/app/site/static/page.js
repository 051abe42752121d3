// The page around the text: panels, the theme, the contents rail.
(() => {
  document.querySelectorAll("[data-panel]").forEach(mount);
  decorate(document.querySelector("main"));
  // An Output widget may come to hold a chart at any time.
  for (const slot of document.querySelectorAll(".stock")) {
    new MutationObserver(() => decorate(slot)).observe(slot, { childList: true, subtree: true });
  }

  // A link opens whatever fold its answer is in.
  function unfold() {
    const linked = [...document.querySelectorAll(".fold :is([data-name], [data-example])")].filter(({ dataset }) => {
      const name = dataset.name ?? dataset.example;
      return Object.keys(links.inputs(name)).length || [links.params.get("present"), location.hash.slice(1)].includes(name);
    });
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    for (const each of [...linked, target]) each?.closest("details:not([open])")?.toggleAttribute("open");
    if (target?.closest("details")) target.scrollIntoView();
  }
  unfold();
  addEventListener("hashchange", unfold);

  document.getElementById("theme").addEventListener("click", () => {
    const { dataset } = document.documentElement;
    storage.write("theme", (dataset.theme = dataset.theme === "dark" ? "light" : "dark"));
  });

  // Paper is light. This captures, so that it comes before the charts redraw.
  addEventListener("beforeprint", () => {
    const { dataset } = document.documentElement;
    if (dataset.theme !== "dark") return;
    dataset.theme = "light";
    addEventListener("afterprint", () => (dataset.theme = "dark"), { once: true });
  }, { capture: true });

  const menu = document.getElementById("menu");
  const rail = document.getElementById("rail");
  const showRail = (open) => (menu.ariaExpanded = String(rail.classList.toggle("open", open))) === "true";
  menu.addEventListener("click", () => showRail(menu.ariaExpanded !== "true") && rail.querySelector("a").focus());
  rail.addEventListener("click", ({ target }) => target.closest("a") && showRail(false));

  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    if (menu.ariaExpanded === "true") {
      showRail(false);
      menu.focus();
    }
    for (const term of document.querySelectorAll(".term:is(:hover, :focus)")) {
      term.classList.add("dismissed");
      term.onblur = term.onmouseleave = () => term.classList.remove("dismissed");
    }
  });

  const reading = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      rail.querySelector(`a[href="#${target.id}"]`)?.classList.toggle("reading", isIntersecting);
    }
  }, { rootMargin: "-20% 0px -79%" });
  document.querySelectorAll("main section[id]").forEach((section) => reading.observe(section));

  // A button with data-print prints that part of the page alone.
  document.addEventListener("click", ({ target }) => {
    const id = target.closest("[data-print]")?.dataset.print;
    if (!id) return;
    const mark = (on) => {
      document.body.classList.toggle("printing", on);
      document.getElementById(id).classList.toggle("printed", on);
    };
    document.querySelector(".printed")?.classList.remove("printed"); // some phones never report the end of a print
    document.getElementById(id).open = true;
    mark(true);
    addEventListener("afterprint", () => mark(false), { once: true });
    print();
  });
})();
