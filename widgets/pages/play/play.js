// The Canisters companion. The browser holds the saved game, and Python turns it and an action into the next one.
kinds.play = (root, line) => {
  const frame = root.querySelector(".play");
  const part = (name) => frame.querySelector(`[data-part="${name}"]`);
  const limits = JSON.parse(frame.dataset.limits);
  const game = shelf.game();
  const changed = "Another tab changed the game first. This is how it stands now.";
  let view = storage.tab.parsed("view") ?? {};
  let newest = null;

  function say({ refusal = "", news = "", quiet = false }) {
    part("news").replaceChildren(element("div", refusal ? { innerHTML: refusal } : { textContent: news }));
    decorate(part("news"));
    frame.querySelector(".news").classList.toggle("showing", Boolean(refusal || news) && !quiet);
  }
  const refuse = (textContent) => say({ refusal: element("p", { className: "refusal", textContent }).outerHTML });

  function agree(question) {
    const dialog = frame.querySelector(`[data-ask="${question}"]`);
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
  }

  const cannotStore = () => (part("unstored").hidden = false);
  const form = setupForm(frame, line, { say, cannotStore });

  function look(changes) {
    view = { ...view, ...changes };
    storage.tab.write("view", JSON.stringify(view));
  }

  function showScreen(name) {
    frame.dataset.showing = name;
    for (const screen of frame.querySelectorAll("[data-screen]")) screen.hidden = screen.dataset.screen !== name;
    const has = game.text() !== null;
    const shown = { download: has, resume: has, new: has && name !== "setup" };
    for (const [action, show] of Object.entries(shown)) frame.querySelector(`[data-do="${action}"]`).hidden = !show;
  }

  const prompt = () => frame.querySelector("[data-prompt]");

  /** Draws the game. Focus goes to a roll that has come up, or else stays as near as it can to where it was. */
  function draw(parts) {
    const [asked, keys] = [prompt()?.dataset.prompt, []];
    const hadFocus = frame.querySelector('[data-screen="game"]').contains(document.activeElement);
    for (let at = /** @type {HTMLElement} */ (document.activeElement); at; at = at.parentElement) if (at.dataset.key) keys.push(at.dataset.key);
    for (const [name, html] of Object.entries(parts)) paint(part(name), html);
    showScreen("game");
    if (prompt() && prompt().dataset.prompt !== asked) {
      (prompt().querySelector("button") ?? prompt()).focus({ preventScroll: true });
      prompt().scrollIntoView({ block: "nearest" });
    } else if (hadFocus) {
      const find = (key) => frame.querySelector(`[data-key="${CSS.escape(key)}"]`);
      [...keys, asked ? "impulse" : `tab-${view.tab ?? "ships"}`].map(find).find(Boolean)?.focus({ preventScroll: true });
    }
  }

  async function refresh() {
    if (game.text() === null || view.settingUp) {
      await form.open();
      return showScreen("setup");
    }
    const tooLarge = game.text().length > limits.game;
    const reply = await line.ask({ do: "show", save: tooLarge ? " ".repeat(limits.game + 1) : game.text(), view });
    if (!reply.refusal) return draw(reply.parts);
    paint(part("damage"), reply.refusal);
    showScreen("damaged");
  }

  function keep(reply, replacing) {
    game.keep(reply.save, replacing);
    storage.write("played", String(Date.now())); // a new edition waits until the game is over
    part("unstored").hidden = game.isStored();
    draw(reply.parts);
    say(game.isStored() ? reply : { news: `Not saved: this browser cannot store the game, so download it. ${reply.news}` });
  }

  async function catchUp() {
    if (!game.follow()) return false;
    await refresh();
    return true;
  }

  /** A refusal of the latest tap needs no name. One of an earlier tap joins the list of those not made. */
  function refused(tap, { refusal }) {
    if (tap !== newest) return element("div", { innerHTML: refusal }).querySelector("p").textContent;
    frame.querySelectorAll("[data-sent]").forEach((sent) => delete sent.dataset.sent);
    say({ refusal });
    return true;
  }

  async function act(tap, request) {
    if (await catchUp()) return changed;
    if (tap.prompt && tap.prompt !== prompt()?.dataset.prompt) return "That roll was no longer being asked for.";
    if (request.do === "play") look({ picking: 0, at: "" });
    const reply = await line.ask({ ...request, save: game.text(), view });
    if (await catchUp()) return changed;
    return reply.refusal ? refused(tap, reply) : keep(reply);
  }

  async function begin(tap, request) {
    const reply = await line.ask(request);
    if (reply.refusal) return refused(tap, reply);
    game.follow();
    if ((game.text() ?? storage.read("game")) !== null && !(await agree("game"))) return refresh();
    if (request.do === "start") form.spend();
    view = {};
    look({});
    keep(reply, true);
    storage.persist();
    frame.querySelector('[data-key="impulse"]').focus({ preventScroll: true });
    frame.scrollIntoView();
  }

  async function show(changes) {
    look(changes);
    say({});
    await refresh();
    if ("at" in changes) frame.querySelector(".close-up")?.scrollIntoView({ block: "nearest" });
    if (changes.settingUp) frame.querySelector('[data-do="resume"]').focus();
  }

  const steps = {
    refresh,
    show: ({ changes }) => show(changes),
    follow: async () => void ((await catchUp()) && say({ news: "This game was changed in another tab. This is how it stands now." })),
    play: (tap) => act(tap, { do: "play", event: tap.event }),
    /** How far "Next turn" goes depends on the taps before it, so the button is read when its turn comes. */
    async clock(tap) {
      const button = part("clock").querySelector(`[data-key="${tap.key}"][data-event]`);
      if (button?.textContent !== tap.label) return prompt()?.matches(".prompt") ? "The clock was waiting for the dice." : "By then it was no longer on offer.";
      return act(tap, { do: "play", event: JSON.parse(button.dataset.event) });
    },
    undo: (tap) => act(tap, { do: "undo" }),
    redo: (tap) => act(tap, { do: "redo" }),
    roll: (tap) => act(tap, { do: "roll" }),
    go: async (tap) => (tap.behind ? "An earlier tap changed the log first." : act(tap, { do: "go", position: tap.position })),
    start: (tap) => begin(tap, { do: "start", draft: tap.draft }),
    example: (tap) => begin(tap, { do: "example", draft: { seed: form.newSeed() } }),
    open: (tap) => begin(tap, { do: "open", file: tap.file }),
    async fleet(tap) {
      const reply = await line.ask({ do: "fleet", text: tap.text, file: tap.file, draft: form.draft() });
      if (reply.refusal) return refused(tap, reply);
      say({});
      paint(part("listed"), reply.preview);
      if (await agree("fleet")) form.take(reply);
    },
    async print(tap) {
      const source = frame.dataset.showing === "setup" ? { draft: form.draft() } : { save: game.text() };
      const reply = await line.ask({ do: "sheet", ...source });
      return reply.refusal ? refused(tap, reply) : shelf.print(reply.sheet);
    },
  };
  const taps = queueOfTaps({ root, place: frame.querySelector(".news"), steps, state: game.text, changed });
  const add = (tap) => taps.add(tap.label ? (newest = tap) : tap);

  /** What a tap on this control says, with its ship, and the roll that it answers. */
  function named(control, label = control.textContent) {
    const ship = control.closest(".ship")?.ariaLabel;
    const asked = control.closest(".prompt")?.dataset.prompt;
    return { label: (ship ? `${ship}: ` : "") + label.trim().replace(/^\d+$/, "Roll of $&"), once: true, ...(asked && { prompt: asked }) };
  }

  const TAPS = {
    undo: () => ({ do: "undo", once: false, undoes: true }),
    redo: () => ({ do: "redo", once: false, undoes: true }),
    go: (button) => ({ do: "go", position: Number(button.dataset.position), behind: taps.waiting().some((tap) => tap.label) }),
    start: () => ({ do: "start", draft: structuredClone(form.draft()) }),
    new: () => ({ do: "show", changes: { settingUp: true }, label: "" }),
    resume: () => ({ do: "show", changes: { settingUp: false }, label: "" }),
    paste() {
      const text = frame.querySelector("textarea").value;
      return fits("fleet", text.length) && { do: "fleet", text };
    },
  };
  /** These need no kernel, so they never wait for one. */
  const AT_ONCE = {
    download: () => shelf.download(game.text()),
    choose: (button) => frame.querySelector(`input[data-file="${button.dataset.file}"]`).click(),
    dismiss: () => say({}),
    add: (button) => form.add(button.dataset.player),
    remove: (button) => form.remove(button.closest("[data-row]").dataset.row),
  };

  function fits(kind, size) {
    const what = kind === "game" ? "saved game" : "fleet list";
    if (size > limits[kind]) refuse(`That is too large for a ${what}. The limit is ${(limits[kind] / 1000).toLocaleString("en-US")} KB.`);
    return size <= limits[kind];
  }

  /** The hex nearest a tap on the whole map, near enough to aim the close-up. */
  function hexAt(map, { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
    return `${Math.round(x / 30)},${Math.round((y - 8) / 34)}`;
  }

  frame.addEventListener("click", (click) => {
    const button = click.target.closest("button");
    const { event, view: changes, do: action, key } = button?.dataset ?? {};
    const [cell, map] = ["[data-move] [data-hex]", "[data-part=tab] .overview > svg"].map((each) => click.target.closest(each));
    // Players do count off impulses, and undo, as fast as they can tap.
    if ((button || cell) && !["impulse", "undo", "redo"].includes(key) && isDoubleTap(click)) return click.preventDefault();
    if (cell) {
      const move = JSON.parse(cell.closest("[data-move]").dataset.move);
      add({ do: "play", event: { ...move, hex: cell.dataset.hex }, label: `Move to ${cell.dataset.hex}` });
    } else if (event && part("clock").contains(button)) add({ do: "clock", key, label: button.textContent });
    else if (event) add({ do: "play", event: JSON.parse(event), ...named(button), once: !/^(launch|land)-shuttle|^destroy-box/.test(key) });
    else if (changes || map) add({ do: "show", changes: map ? { at: hexAt(map, click) } : JSON.parse(changes) });
    else if (action in AT_ONCE) AT_ONCE[action](button);
    else if (action) {
      const tap = TAPS[action]?.(button) ?? { do: action };
      if (tap) add({ ...named(button), ...tap });
    }
  });

  frame.addEventListener("submit", (submit) => {
    const { target } = submit;
    if (target.method !== "dialog") submit.preventDefault();
    if (!target.dataset.event) return;
    const event = JSON.parse(target.dataset.event);
    for (const { name, type, value, checked } of target.querySelectorAll("input")) {
      if (type === "checkbox") event[name] = checked;
      else if (type !== "radio" || checked) event[name] = name === "hex" ? value : Number(value);
    }
    target.dataset.sent = "";
    const isMove = "hex" in event;
    add({ do: "play", event, ...named(target.querySelector("button"), isMove ? `Move to ${event.hex}` : undefined), ...(isMove && { prompt: "" }) });
  });

  frame.querySelector(".files").addEventListener("change", async ({ target }) => {
    const [kind, [chosen]] = [target.dataset.file, target.files];
    const file = chosen && fits(kind, chosen.size) && (await shelf.base64(chosen).catch(() => refuse("That file cannot be read.")));
    target.value = "";
    if (typeof file === "string") add({ do: kind === "game" ? "open" : "fleet", file, label: `Open ${chosen.name}`, once: true });
  });

  // The first in the queue has read the storage already, so it cannot stand for a later change.
  storage.watch("game", () => root.isConnected && taps.waiting().slice(1).at(-1)?.do !== "follow" && add({ do: "follow" }));
  addEventListener("rulebook:reloading", (event) => (game.isStored() && form.isStored()) || event.preventDefault());
  addEventListener("beforeunload", (event) => game.isStored() || event.preventDefault());

  if (!storage.write("probe", "") || !storage.write("probe", null)) cannotStore();
  if (game.text() !== null || !form.isBlank()) showScreen("waiting");
  taps.resume({ do: "refresh" });
};
