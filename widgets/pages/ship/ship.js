// The ship sheet. Each ship is a save of its own, and the last one shown is the one that the chapters start from.
kinds.ship = (root, line) => {
  const PREFIX = "ship:";
  const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  /** @param {Found} form */
  const typedIn = (form) => Object.fromEntries([...form.querySelectorAll("[name]")]
    .filter(({ type, checked }) => checked || !["radio", "checkbox"].includes(type)).map(({ name, value }) => [name, value]));
  const allocation = () => frame.querySelector("form.allocation");
  /** The ship's name and turn as they stand now, read without waiting for Python. */
  function glance(save) {
    try {
      const saved = JSON.parse(save);
      const played = (type) => saved.events.slice(0, saved.position).filter((event) => event.type === type);
      return { name: String((played("refit").at(-1) ?? saved).design.name), time: `Turn ${played("end-turn").length + 1}` };
    } catch {
      return { name: "A ship that cannot be read", time: "" };
    }
  }

  /** A box that is not named is unticked, and a line that is not named is blank. */
  function write(form, values, isWhole) {
    for (const control of form.querySelectorAll("[name]")) {
      const value = values[control.name] ?? (isWhole ? "" : null);
      if (value === null) continue;
      if (["radio", "checkbox"].includes(control.type)) control.checked = control.value === value;
      else control.value = value;
      if (value && control.closest("details")) control.closest("details").open = true;
    }
  }

  // The allocation as typed is kept until it is locked in.
  const draftKey = () => `allocation:${journal.view().ship}`;
  const turn = () => frame.querySelector("[data-turn]").dataset.turn;
  const total = latestOnly(async () => {
    const [form, save] = [allocation(), game().text()];
    const reply = form && (await line.ask({ do: "total", save, draft: typedIn(form), view: journal.view() }));
    if (!reply || form !== allocation()) return;
    for (const [name, html] of Object.entries(reply.parts ?? { problems: reply.refusal })) paint(part(name), html);
    frame.classList.remove("totaling");
  });
  function allocated() {
    storage.write(draftKey(), JSON.stringify({ turn: turn(), draft: typedIn(allocation()) }));
    frame.classList.add("totaling");
    total();
  }

  // So is a design, until it is saved.
  const designKey = () => `design:${journal.view().ship ?? ""}`;
  const check = latestOnly(async () => {
    const reply = await line.ask({ do: "check", draft: typedIn(part("design")) });
    paint(part("check"), reply.refusal ?? reply.check);
  });
  const keepDesign = () => drafts.write(designKey(), typedIn(part("design"))) || journal.cannotStore();
  async function drawDesign(draft, change = "") {
    part("design").inert = true; // what was typed meanwhile would be drawn over
    const reply = await line.ask({ do: "form", save: game().text() ?? "", draft, text: change });
    part("design").inert = false;
    if (reply.refusal) return journal.say(reply);
    part("design").innerHTML = reply.form;
    paint(part("check"), reply.check);
  }

  function listShips() {
    journal.saves.forEach((save) => save.follow());
    const keys = new Set([...storage.keys(), ...journal.saves.keys()].filter((key) => key.startsWith(PREFIX)));
    const buttons = [...keys].sort().flatMap((key) => {
      const save = storage.read(key) ?? journal.saves.get(key)?.text();
      if (!save) return [];
      const { name, time } = glance(save);
      const button = element("button", { type: "button" }, element("strong", {}, name), element("span", { className: "fine" }, time));
      button.dataset.view = JSON.stringify({ ship: key.slice(PREFIX.length), tab: "", guided: false });
      return [button];
    });
    part("ships").replaceChildren(...(buttons.length ? [element("p", { className: "label" }, "Your ships")] : []), ...buttons);
  }

  /** A ship that is begun or opened is always another, so nothing is replaced. */
  async function begin(tap, request, guided = false) {
    const reply = await line.ask({ ...request, view: { guided } });
    if (reply.refusal) return journal.refused(tap, reply);
    if (request.do === "build") drafts.write(designKey(), null);
    journal.look({ ship: newId(), guided }, {});
    journal.keep({ ...reply, quiet: guided }, true);
    storage.persist();
    frame.querySelector(guided ? ".allocation" : '[data-key="onward"]').focus({ preventScroll: true });
    frame.scrollIntoView();
  }

  const askAbout = (action) => line.ask({ do: action, save: game().text() });
  let phase, screen;

  const journal = openJournal(root, line, {
    viewKey: "ship-view",
    saveKey: (view) => PREFIX + (view.ship ?? ""),
    quick: /^(quick|step)-/,
    async otherScreen() {
      if (journal.view().designing) {
        await drawDesign(drafts.read(designKey()));
        if (game().text() === null) storage.tab.write(designKey(), JSON.stringify(typedIn(part("design"))));
        return "design";
      }
      if (game().text() !== null) return null;
      listShips();
      return "ships";
    },
    screenShown(name) {
      if (name === "design" || (name === "ships" && ["game", "design", "damaged"].includes(screen))) frame.scrollIntoView();
      if (name !== "game") phase = null;
      screen = name;
    },
    drawn({ starts }) {
      storage.write("chosen-ship", JSON.stringify({ version: 1, id: journal.view().ship, ...starts }));
      frame.classList.remove("totaling");
      const { dataset } = frame.querySelector("[data-turn]");
      const kept = storage.parsed(draftKey());
      if (dataset.locked) storage.write(draftKey(), null);
      else if (allocation()) {
        allocation().reset();
        if (kept?.turn === turn()) {
          write(allocation(), kept.draft, true);
          allocated();
        }
      }
      const now = [dataset.turn, dataset.locked].join();
      if (phase && phase !== now) frame.scrollIntoView();
      else if (frame.querySelector(".alert") && document.activeElement.closest(".facings")) frame.querySelector(".damage").scrollIntoView();
      else if (frame.querySelector('.guide[data-hint="6"]')) frame.querySelector(".hit")?.scrollIntoView();
      phase = now;
    },
    steps: {
      example: (tap) => begin(tap, { do: "example", text: tap.example }, tap.guided),
      open: (tap) => begin(tap, { do: "open", file: tap.file }),
      async build(tap) {
        if (game().text() === null) return begin(tap, { do: "build", draft: tap.draft });
        const failure = await journal.act(tap, { do: "build", draft: tap.draft });
        if (failure === true) {
          await check(); // or one that is still on its way would cover the refusal
          paint(part("check"), part("news").innerHTML); // the news is out of sight, below the long form
          journal.say({});
        }
        if (failure) return failure;
        drafts.write(designKey(), null);
        storage.write(draftKey(), null);
        journal.look({ designing: false });
        frame.scrollIntoView();
      },
      async row({ row }) {
        await drawDesign(typedIn(part("design")), row);
        keepDesign();
        const added = [...part("design").querySelectorAll(`.entry:has([name^="${row}."])`)].at(-1);
        (added?.querySelector("[name]") ?? part("design").querySelector(`[data-row="${row.split(".")[0]}"]`)).focus();
      },
      async cancel() {
        drafts.write(designKey(), null);
        await journal.show({ designing: false });
      },
      commit(tap) {
        if (tap.turn !== turn()) return Promise.resolve("The turn had changed by then.");
        journal.look({ tab: "" });
        return journal.act(tap, { do: "commit", draft: tap.draft });
      },
      async again(tap) {
        const edits = frame.querySelector('[name="edited"]');
        edits.closest("label").hidden = !frame.querySelector("[data-edited]");
        if (!(await journal.agree("again"))) return;
        storage.write(draftKey(), null);
        journal.look({ tab: "" });
        return journal.act(tap, { do: "again", text: edits.checked ? "edited" : "" });
      },
      async remove() {
        if (!(await journal.agree("remove"))) return;
        game().delete();
        drafts.write(designKey(), null);
        for (const key of [draftKey(), "chosen-ship"]) storage.write(key, null);
        await journal.show({ ship: "" });
      },
      async print(tap) {
        const reply = await askAbout("print");
        return reply.refusal ? journal.refused(tap, reply) : printAlone(reply.sheet);
      },
      async text(tap) {
        const reply = await askAbout("text");
        if (reply.refusal) return journal.refused(tap, reply);
        frame.querySelector("dialog textarea").value = reply.text;
        frame.querySelector('[data-do="copy"]').textContent = "Copy";
        if (await journal.agree("text")) download(glance(game().text()).name, reply.text, "txt");
      },
    },
    taps: {
      example: ({ dataset }) => ({ example: dataset.design, guided: "guided" in dataset }),
      new: () => ({ do: "show", changes: { ship: "", designing: true }, label: "" }),
      edit: () => ({ do: "show", changes: { designing: true }, label: "" }),
      row: ({ dataset }) => ({ row: dataset.row, label: "" }),
      build: () => ({ draft: typedIn(part("design")) }),
      commit: () => ({ draft: typedIn(allocation()), turn: turn() }),
      hit({ dataset }) {
        const field = frame.querySelector('.hit [name="damage"]');
        const [damage, facing] = [field.value.trim(), Number(dataset.facing)];
        field.value = "";
        const event = facing ? { type: "hit", facing, damage } : { type: "internals", damage };
        if (damage) return { do: "play", event, label: `A hit of ${damage} ${facing ? `on shield ${facing}` : "inside the shields"}`, once: false };
        journal.say({ news: "Type the damage first, and then tap the shield." });
        field.focus();
        return false;
      },
    },
    atOnce: {
      download: () => download(glance(game().text()).name, game().text()),
      copy(button) {
        frame.querySelector("dialog textarea").select();
        button.textContent = document.execCommand("copy") ? "Copied" : "Copy";
      },
    },
    click({ target }) {
      const button = target.closest("[data-step], [data-set]");
      if (!button) return false;
      if (button.dataset.set) write(allocation(), JSON.parse(button.dataset.set), button.matches(".remedy"));
      else {
        const field = button.parentElement.querySelector("input");
        const stepped = Number(field.value.match(/^\s*(\d+)(?![\d/])/)?.[1] ?? 0) + Number(button.dataset.step);
        field.value = String(Math.max(0, Math.min(stepped, Number(field.dataset.most ?? 999))));
      }
      if (button.matches(".remedy")) frame.querySelector('[data-key="onward"]').focus({ preventScroll: true });
      if (button.matches(".remedy, .allocation *")) allocated();
      return true;
    },
  });
  const { frame, part, game } = journal;

  frame.addEventListener("input", ({ target }) => target.closest(".allocation") && allocated());
  part("design").addEventListener("input", () => {
    keepDesign();
    check();
  });
  addEventListener("storage", () => frame.dataset.showing === "ships" && listShips());

  const isGuided = links.params.has("guide");
  if (isGuided) {
    links.params.delete("guide");
    links.update(true);
    journal.look({}, {});
  } else if (!("ship" in journal.view())) journal.look({ ship: storage.parsed("chosen-ship")?.id ?? "" });
  if (game().text() !== null || journal.view().designing) journal.showScreen("waiting");
  journal.start();
  if (isGuided) journal.add({ do: "example", example: "raider", guided: true, label: "Guide me through a first turn" });
};
