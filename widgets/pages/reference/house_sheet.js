// The house-rules sheet. It needs no kernel: it only stores the table's choices, and calculators send them along.
kinds.house = (root) => {
  const form = root.querySelector("form");
  const note = root.querySelector("[role=status]");
  const radios = [...form.querySelectorAll("input")];
  const name = (radio) => `${radio.name}:${radio.value}`;

  const NOTES = {
    saved: "Saved in this browser, for this book.",
    unsaved: "This browser cannot store them, so they last only for this page. Copy the link to keep them.",
    linked: "These came with a link, so changes last only for this page. Your own stay as they are until you press “Make them mine”.",
  };

  function show() {
    const lacking = root.querySelector("[data-lacking]");
    lacking.hidden = house.isLinked() || !house.lacking().length;
    lacking.querySelector("code").textContent = house.lacking().join(", ");
    form.reset();
    for (const radio of radios) if (house.text().split(",").includes(name(radio))) radio.checked = true;
    note.textContent = house.isLinked() ? NOTES.linked : "";
    root.querySelector(".share")?.remove(); // that link holds the rules as they were
  }

  function change(rules) {
    const outcome = house.change(rules);
    note.textContent = outcome === "linked" && !house.isLinked() ? "These are the same as your own." : NOTES[outcome];
  }

  form.addEventListener("change", () => change(radios.filter((each) => each.checked && !each.defaultChecked).map(name).join()));
  const defaults = root.querySelector("[data-do=defaults]");
  defaults.addEventListener("click", () => change(house.usual));
  if (house.usual !== "default") defaults.textContent = "Use the club’s answers";
  root.querySelector("[data-do=forget]").addEventListener("click", () => house.save(house.text(), []));
  root.querySelector("[data-do=share]").addEventListener("click", ({ target }) => {
    links.share(target.parentElement, new URLSearchParams(), "house-rules");
  });
  house.watch(show);
  show();
};
