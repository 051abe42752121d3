// The Canisters companion. The browser holds the saved game, and Python turns it and an action into the next one.
Rulebook.kinds.play = (root, line) => {
  const { shelf, storage, paint, element } = Rulebook;
  const frame = root.firstElementChild;
  const part = (name) => frame.querySelector(`[data-part="${name}"]`);
  const limits = JSON.parse(frame.dataset.limits);
  const game = shelf.game();
  let view = shelf.tab.read("view") ?? {};
  let queue = Promise.resolve();
  /** Each step starts from the game that the one before it left. */
  const inTurn = (step) => (queue = queue.then(step).catch(reportError));

  function say({ refusal, news = "", quiet }) {
    part("news").replaceChildren(element("div", refusal ? { innerHTML: refusal } : { textContent: news }));
    Rulebook.decorate(part("news"));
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
  const form = Rulebook.setupForm(frame, line, { say, agree, cannotStore });

  function look(changes) {
    view = { ...view, ...changes };
    shelf.tab.write("view", view);
  }

  function showScreen(name) {
    frame.dataset.showing = name;
    for (const screen of frame.querySelectorAll("[data-screen]")) screen.hidden = screen.dataset.screen !== name;
    const has = game.text() !== null;
    const shown = { download: has, resume: has, new: has && name !== "setup" };
    for (const [action, show] of Object.entries(shown)) frame.querySelector(`[data-do="${action}"]`).hidden = !show;
  }

  /** Draws the game. Focus goes to a roll that has come up, or else stays as near as it can to where it was. */
  function draw(parts) {
    const prompt = () => frame.querySelector("[data-prompt]");
    const [asked, keys] = [prompt()?.dataset.prompt, []];
    const hadFocus = frame.querySelector('[data-screen="game"]').contains(document.activeElement);
    for (let at = document.activeElement; at; at = at.parentElement) if (at.dataset.key) keys.push(at.dataset.key);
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
    part("unstored").hidden = game.isStored();
    draw(reply.parts);
    say(reply);
  }

  async function catchUp(news = "This game was changed in another tab. This is how it stands now.") {
    if (!game.follow()) return false;
    await refresh();
    say({ news });
    return true;
  }

  /** The request is noted until it is answered, so that one made as the kernel died is made again after the reload. */
  async function act(request) {
    const missed = "Another tab changed the game first, so that was not done. This is how it stands now.";
    if (await catchUp(missed)) return;
    shelf.tab.write("unanswered", { request, save: game.text() });
    const reply = await line.ask({ ...request, save: game.text(), view });
    shelf.tab.write("unanswered", null);
    if (await catchUp(missed)) return;
    if (reply.refusal) say(reply);
    else keep(reply);
  }

  async function begin(request) {
    const reply = await line.ask(request);
    if (reply.refusal) return say(reply);
    game.follow();
    if ((game.text() ?? storage.read("game")) !== null && !(await agree("game"))) return refresh();
    if (request.do === "start") form.spend();
    view = {};
    look({});
    keep(reply, true);
    frame.querySelector('[data-key="impulse"]').focus({ preventScroll: true });
    frame.scrollIntoView();
  }

  const play = (event) => {
    look({ picking: 0, at: "" });
    return act({ do: "play", event });
  };
  async function show(changes) {
    look(changes);
    say({});
    await refresh();
    if ("at" in changes) frame.querySelector(".close-up")?.scrollIntoView({ block: "nearest" });
  }

  const ACTIONS = {
    undo: () => act({ do: "undo" }),
    redo: () => act({ do: "redo" }),
    roll: () => act({ do: "roll" }),
    go: (button) => act({ do: "go", position: Number(button.dataset.position) }),
    start: () => frame.dataset.showing === "setup" && begin({ do: "start", draft: form.draft() }),
    example: () => frame.dataset.showing === "setup" && begin({ do: "example", draft: { seed: form.newSeed() } }),
    new: () => show({ settingUp: true }).then(() => frame.querySelector('[data-do="resume"]').focus()),
    resume: () => show({ settingUp: false }),
    add: (button) => button.isConnected && form.add(button.dataset.player),
    remove: (button) => button.isConnected && form.remove(button.closest("[data-row]").dataset.row),
    paste() {
      const text = frame.querySelector("textarea").value;
      return fits("fleet", text.length) && form.draw({ do: "fleet", text });
    },
    async print() {
      const source = frame.dataset.showing === "setup" ? { draft: form.draft() } : { save: game.text() };
      const reply = await line.ask({ do: "sheet", ...source });
      if (reply.refusal) say(reply);
      else shelf.print(reply.sheet);
    },
  };
  /** These need no kernel, so they never wait for one. */
  const AT_ONCE = {
    download: () => shelf.download(game.text()),
    choose: (button) => frame.querySelector(`input[data-file="${button.dataset.file}"]`).click(),
    dismiss: () => say({}),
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
    const { event, view: changes, do: action } = button?.dataset ?? {};
    const [cell, map] = ["[data-move] [data-hex]", "[data-part=tab] .overview > svg"].map((each) => click.target.closest(each));
    const move = cell && { ...JSON.parse(cell.closest("[data-move]").dataset.move), hex: cell.dataset.hex };
    const at = map && hexAt(map, click);
    if (event || move) inTurn(() => play(move ?? JSON.parse(event)));
    else if (changes || at) inTurn(() => show(at ? { at } : JSON.parse(changes)));
    else if (action in AT_ONCE) AT_ONCE[action](button);
    else if (action) inTurn(() => ACTIONS[action](button));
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
    inTurn(() => play(event));
  });

  frame.querySelector(".files").addEventListener("change", async ({ target }) => {
    const [kind, [chosen]] = [target.dataset.file, target.files];
    const file = chosen && fits(kind, chosen.size) && (await shelf.base64(chosen).catch(() => refuse("That file cannot be read.")));
    target.value = "";
    if (typeof file === "string") inTurn(() => (kind === "game" ? begin({ do: "open", file }) : form.draw({ do: "fleet", file })));
  });

  storage.watch("game", () => root.isConnected && inTurn(() => catchUp()));
  addEventListener("rulebook:reloading", (event) => (game.isStored() && form.isStored()) || event.preventDefault());
  addEventListener("beforeunload", (event) => game.isStored() || event.preventDefault());

  if (!storage.write("probe", "") || !storage.write("probe", null)) cannotStore();
  if (game.text() !== null || storage.read("draft") !== null) showScreen("waiting");
  const unanswered = shelf.tab.read("unanswered");
  shelf.tab.write("unanswered", null);
  inTurn(refresh);
  if (unanswered && unanswered.save === game.text()) inTurn(() => act(unanswered.request));
};
