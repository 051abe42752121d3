// The house-rules sheet. It needs no kernel: it only stores the table's choices, and calculators send them along.
Rulebook.kinds.house = (root) => {
  const { house, links } = Rulebook;
  const form = root.querySelector("form");
  const note = root.querySelector("[role=status]");
  const radios = [...form.querySelectorAll("input")];
  const name = (radio) => `${radio.name}:${radio.value}`;

  function show() {
    form.reset();
    for (const radio of radios) if (house.text().split(",").includes(name(radio))) radio.checked = true;
    note.textContent = house.isLinked() ? "These came with a link. Change one and they all become yours." : "";
  }

  function save(rules) {
    const stored = house.save(rules);
    note.textContent = stored ? "Saved in this browser." : "This browser cannot store them, so they last only for this page. Copy the link to keep them.";
  }

  form.addEventListener("change", () => save(radios.filter((each) => each.checked && !each.defaultChecked).map(name).join()));
  root.querySelector("[data-do=defaults]").addEventListener("click", () => save("default"));
  root.querySelector("[data-do=share]").addEventListener("click", ({ target }) => {
    links.share(target.parentElement, new URLSearchParams(), "house-rules");
  });
  house.watch(show);
  show();
};
