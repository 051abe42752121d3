// The Canisters companion.
kinds.play = (root, line) => {
  let asked;
  const prompt = () => frame.querySelector("[data-prompt]");

  async function begin(tap, request) {
    const reply = await line.ask(request);
    if (reply.refusal) return journal.refused(tap, reply);
    game().follow();
    if ((game().text() ?? storage.read("game")) !== null && !(await journal.agree("game"))) return journal.refresh();
    if (request.do === "start") form.spend();
    journal.look({}, {});
    journal.keep(reply, true);
    storage.persist();
    frame.querySelector('[data-key="impulse"]').focus({ preventScroll: true });
    frame.scrollIntoView();
  }

  /** The hex nearest a tap on the whole map, near enough to aim the close-up. */
  function hexAt(map, { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
    return `${Math.round(x / 30)},${Math.round((y - 8) / 34)}`;
  }

  const journal = openJournal(root, line, {
    viewKey: "view",
    saveKey: () => "game",
    quick: /^impulse$/,
    async otherScreen() {
      if (game().text() !== null && !journal.view().settingUp) return null;
      await form.open();
      return "setup";
    },
    screenShown(name) {
      const has = game().text() !== null;
      const shown = { download: has, resume: has, new: has && name !== "setup" };
      for (const [action, show] of Object.entries(shown)) frame.querySelector(`[data-do="${action}"]`).hidden = !show;
    },
    /** The focus goes to a roll that has come up. */
    drawn() {
      const isNew = prompt() && prompt().dataset.prompt !== asked;
      asked = prompt()?.dataset.prompt;
      if (!isNew) return false;
      (prompt().querySelector("button") ?? prompt()).focus({ preventScroll: true });
      prompt().scrollIntoView({ block: "nearest" });
      return true;
    },
    steps: {
      async show({ changes }) {
        await journal.show(changes);
        if ("at" in changes) frame.querySelector(".close-up")?.scrollIntoView({ block: "nearest" });
        if (changes.settingUp) frame.querySelector('[data-do="resume"]').focus();
      },
      /** How far "Next turn" goes depends on the taps before it, so the button is read when its turn comes. */
      async clock(tap) {
        const button = part("clock").querySelector(`[data-key="${tap.key}"][data-event]`);
        if (button?.textContent !== tap.label) return prompt()?.matches(".prompt") ? "The clock was waiting for the dice." : "By then it was no longer on offer.";
        return journal.act(tap, { do: "play", event: JSON.parse(button.dataset.event) });
      },
      roll: (tap) => journal.act(tap, { do: "roll" }),
      start: (tap) => begin(tap, { do: "start", draft: tap.draft }),
      example: (tap) => begin(tap, { do: "example", draft: { seed: form.newSeed() } }),
      open: (tap) => begin(tap, { do: "open", file: tap.file }),
      async fleet(tap) {
        const request = { do: "fleet", text: tap.text, file: tap.file, draft: form.draft() };
        const reply = await line.ask(request);
        if (reply.refusal) return journal.refused(tap, reply);
        journal.say({});
        const agreed = await form.preview(request, reply);
        if (agreed?.refusal) return journal.refused(tap, agreed);
        if (agreed) form.take(agreed);
      },
      async print(tap) {
        const source = frame.dataset.showing === "setup" ? { draft: form.draft() } : { save: game().text() };
        const reply = await line.ask({ do: "sheet", ...source });
        return reply.refusal ? journal.refused(tap, reply) : printAlone(reply.sheet);
      },
    },
    taps: {
      start: () => ({ draft: structuredClone(form.draft()) }),
      new: () => ({ do: "show", changes: { settingUp: true }, label: "" }),
      resume: () => ({ do: "show", changes: { settingUp: false }, label: "" }),
      paste() {
        const text = frame.querySelector("textarea").value;
        return journal.fits("fleet", text.length) && { do: "fleet", text };
      },
    },
    atOnce: {
      download: () => download("canisters", game().text()),
      add: (button) => form.add(button.dataset.player),
      mine: (button) => form.addMine(button.dataset.player),
      remove: (button) => form.remove(button.closest("[data-row]").dataset.row),
    },
    click(click) {
      const [clock, cell, map] = [".clock [data-event]", "[data-move] [data-hex]", "[data-part=tab] .overview > svg"].map((each) => click.target.closest(each));
      if (clock) journal.add({ do: "clock", key: clock.dataset.key, label: clock.textContent });
      else if (map) journal.add({ do: "show", changes: { at: hexAt(map, click) } });
      else if (cell && !isDoubleTap(click)) {
        const move = JSON.parse(cell.closest("[data-move]").dataset.move);
        journal.add({ do: "play", event: { ...move, hex: cell.dataset.hex }, label: `Move to ${cell.dataset.hex}` });
      }
      return Boolean(clock || map || cell);
    },
  });
  const { frame, part, game } = journal;
  const form = setupForm(frame, line, journal);

  addEventListener("rulebook:reloading", (event) => form.isStored() || event.preventDefault());
  if (game().text() !== null || !form.isBlank()) journal.showScreen("waiting");
  journal.start();
};
