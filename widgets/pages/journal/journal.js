// What the companion and the ship sheet share. The browser holds a save, and Python turns it and an action into the next.

/**
 * @param {Found} root
 * @param {Line} line
 * @param {object} own What differs between the two.
 * @param {string} own.viewKey Where this tab keeps what it is looking at.
 * @param {(view: any) => string} own.saveKey Where the browser keeps the save that this view is of.
 * @param {() => Promise<string | null>} own.otherScreen Gets a screen other than the game's ready, and names it, if one is due.
 * @param {(reply: any) => boolean | void} own.drawn Called after each drawing. True if it has placed the focus.
 * @param {(screen: string) => void} own.screenShown
 * @param {Record<string, (tap: any) => Promise<unknown>>} own.steps
 * @param {Record<string, (button: Found) => object | false>} own.taps The tap that each data-do makes, where it is not plain.
 * @param {Record<string, (button: Found) => unknown>} own.atOnce These need no Python, so they never wait for it.
 * @param {RegExp} own.quick The keys of buttons that players press quickly on purpose.
 * @param {(click: MouseEvent & { target: Found }) => boolean} [own.click] True if it has dealt with the click.
 */
function openJournal(root, line, own) {
  const frame = root.querySelector(".journal");
  const part = (name) => frame.querySelector(`[data-part="${name}"]`);
  const limits = JSON.parse(frame.dataset.limits);
  const changed = "Another tab changed the game first. This is how it stands now.";
  const DELETED = "That ship was deleted in another tab.";
  let view = storage.tab.parsed(own.viewKey) ?? {};
  let newest = null;
  /** Every save that this page has opened, since one that could not be stored is nowhere else. */
  const saves = new Map();
  const game = () => {
    const key = own.saveKey(view);
    return saves.get(key) ?? saves.set(key, savedAt(key)).get(key);
  };

  function say({ refusal = "", news = "", quiet = false }) {
    part("news").replaceChildren(element("div", refusal ? { innerHTML: refusal } : { textContent: news }));
    decorate(part("news"));
    frame.querySelector(".news").classList.toggle("showing", Boolean(refusal || news) && !quiet);
  }
  const refusalOf = (textContent) => element("p", { className: "refusal", textContent }).outerHTML;
  const refuse = (text) => say({ refusal: refusalOf(text) });
  const cannotStore = () => (part("unstored").hidden = false);

  function agree(question) {
    const dialog = frame.querySelector(`[data-ask="${question}"]`);
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
  }

  function agreeToDrop(events) {
    part("dropped").textContent = events.toLocaleString("en-US");
    return agree("drop");
  }

  function look(changes, from = view) {
    view = { ...from, ...changes };
    storage.tab.write(own.viewKey, JSON.stringify(view));
  }

  function showScreen(name) {
    frame.dataset.showing = name;
    frame.closest("main")?.setAttribute("data-journal", name);
    for (const screen of frame.querySelectorAll("[data-screen]")) screen.hidden = !screen.dataset.screen.split(" ").includes(name);
    own.screenShown(name);
  }

  /** The focus stays as near as it can to where it was. */
  function draw(reply) {
    const keys = [];
    const hadFocus = frame.querySelector('[data-screen="game"]').contains(document.activeElement);
    for (let at = /** @type {HTMLElement} */ (document.activeElement); at; at = at.parentElement) if (at.dataset.key) keys.push(at.dataset.key);
    const hadPrompt = Boolean(frame.querySelector("[data-prompt]"));
    const wasWaiting = frame.dataset.showing === "waiting";
    for (const [name, html] of Object.entries(reply.parts)) paint(part(name), html);
    showScreen("game");
    if (wasWaiting && site && scrollY) frame.scrollIntoView(); // after a reload, the browser would hold on to the footer
    if (own.drawn(reply) || !hadFocus) return;
    const nearest = keys.map((key) => frame.querySelector(`[data-key="${CSS.escape(key)}"]`)).find(Boolean);
    (nearest ?? frame.querySelector(hadPrompt ? ".steps button" : '.tabs [aria-pressed="true"]'))?.focus({ preventScroll: true });
  }

  async function refresh() {
    const other = await own.otherScreen();
    if (other) return showScreen(other);
    const tooLarge = game().text().length > limits.game;
    const reply = await line.ask({ do: "show", save: tooLarge ? " ".repeat(limits.game + 1) : game().text(), view });
    if (!reply.refusal) return draw(reply);
    paint(part("damage"), reply.refusal);
    showScreen("damaged");
  }

  function keep(reply, replacing = false) {
    game().keep(reply.save, replacing);
    storage.write("played", String(Date.now())); // a new edition waits until the game is over
    part("unstored").hidden = game().isStored();
    draw(reply);
    say(game().isStored() ? reply : { news: `Not saved: this browser cannot store the game, so download it. ${reply.news}` });
  }

  async function catchUp() {
    if (!game().follow()) return false;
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
    if (tap.prompt && tap.prompt !== frame.querySelector("[data-prompt]")?.dataset.prompt) return "That roll was no longer being asked for.";
    if (request.do === "play") look({ picking: 0, at: "" });
    const reply = await line.ask({ ...request, save: game().text(), view });
    if (reply.drops && !(await agreeToDrop(reply.drops))) return refused(tap, { refusal: refusalOf("Nothing has changed. What you undid can still be redone.") });
    if (await catchUp()) return changed;
    return reply.refusal ? refused(tap, reply) : keep(reply);
  }

  async function show(changes) {
    look(changes);
    say({});
    await refresh();
  }

  const steps = {
    refresh,
    show: ({ changes }) => show(changes),
    async follow() {
      if (await catchUp()) say({ news: game().text() === null ? DELETED : "This game was changed in another tab. This is how it stands now." });
    },
    play: (tap) => act(tap, { do: "play", event: tap.event }),
    undo: (tap) => act(tap, { do: "undo" }),
    redo: (tap) => act(tap, { do: "redo" }),
    go: async (tap) => (tap.behind ? "An earlier tap changed the log first." : act(tap, { do: "go", position: tap.position })),
    ...own.steps,
  };
  const taps = queueOfTaps({ root, place: frame.querySelector(".news"), steps, state: () => game().text(), changed });
  const add = (tap) => taps.add(tap.label ? (newest = tap) : tap);

  /** What a tap on this control says, with its ship, and the roll that it answers. */
  function named(control, label = control.ariaLabel ?? control.textContent) {
    const ship = control.closest(".ship")?.ariaLabel;
    const asked = control.closest(".prompt")?.dataset.prompt;
    return { label: (ship ? `${ship}: ` : "") + label.trim().replace(/^\d+$/, "Roll of $&"), once: true, ...(asked && { prompt: asked }) };
  }

  const TAPS = {
    undo: () => ({ once: false, undoes: true }),
    redo: () => ({ once: false, undoes: true }),
    go: (button) => ({ position: Number(button.dataset.position), behind: taps.waiting().some((tap) => tap.label) }),
    ...own.taps,
  };
  const AT_ONCE = {
    choose: (button) => frame.querySelector(`input[data-file="${button.dataset.file}"]`).click(),
    dismiss: () => say({}),
    ...own.atOnce,
  };

  function fits(kind, size) {
    const what = frame.querySelector(`input[data-file="${kind}"]`).ariaLabel.toLowerCase();
    if (size > limits[kind]) refuse(`That is too large for a ${what}. The limit is ${(limits[kind] / 1000).toLocaleString("en-US")} KB.`);
    return size <= limits[kind];
  }

  /** A rule opens over the game, so that looking it up does not lose the player's place. */
  async function showRule(link) {
    const dialog = part("rule").closest("dialog");
    dialog.querySelector("a.button").replaceWith(Object.assign(link.cloneNode(), { className: "button", textContent: "Go to its chapter" }));
    part("rule").textContent = "Fetching the rule…";
    if (!dialog.open) dialog.showModal();
    const reply = await line.ask({ do: "rule", text: link.dataset.rule, save: frame.dataset.showing === "game" ? game().text() : "" });
    part("rule").innerHTML = reply.rule ?? reply.refusal;
    decorate(part("rule"));
    part("rule").focus();
  }

  frame.addEventListener("click", (click) => {
    const link = click.target.closest("a[data-rule]");
    if (link && !(click.ctrlKey || click.metaKey || click.shiftKey) && (!link.matches(".button") || isDoubleTap(click))) {
      click.preventDefault();
      click.stopPropagation(); // or JupyterLab would open the chapter too
      return void (isDoubleTap(click) || showRule(link));
    }
    const button = click.target.closest("button, [role=button]");
    const { event, view: changes, do: action, key = "", repeats } = button?.dataset ?? {};
    if (button && !own.quick.test(key) && !/^(undo|redo)$/.test(key) && isDoubleTap(click)) return click.preventDefault();
    if (own.click?.(click)) return;
    if (event) add({ do: "play", event: JSON.parse(event), ...named(button), once: repeats === undefined });
    else if (changes) add({ do: "show", changes: JSON.parse(changes) });
    else if (action in AT_ONCE) AT_ONCE[action](button);
    else if (action) {
      const tap = TAPS[action]?.(button) ?? {};
      if (tap) add({ do: action, ...named(button), ...tap });
    }
  });

  frame.addEventListener("submit", (submit) => {
    const { target } = submit;
    if (target.method !== "dialog") submit.preventDefault();
    if (!target.dataset.event) return;
    const event = JSON.parse(target.dataset.event);
    for (const { name, type, value, checked, dataset } of target.querySelectorAll("input, select")) {
      if (type === "checkbox") event[name] = checked;
      else if (type !== "radio" || checked) event[name] = name === "hex" || "text" in dataset ? value : Number(value);
    }
    target.dataset.sent = "";
    const isMove = "hex" in event;
    add({ do: "play", event, ...named(target.querySelector("button:not([type])"), isMove ? `Move to ${event.hex}` : undefined), ...(isMove && { prompt: "" }) });
  });

  frame.querySelector(".files").addEventListener("change", async ({ target }) => {
    const [kind, [chosen]] = [target.dataset.file, target.files];
    const file = chosen && fits(kind, chosen.size) && (await base64(chosen).catch(() => refuse("That file cannot be read.")));
    target.value = "";
    if (typeof file === "string") add({ do: kind === "game" ? "open" : kind, file, label: `Open ${chosen.name}`, once: true });
  });

  // The first in the queue has read the storage already, so it cannot stand for a later change.
  addEventListener("storage", ({ key }) => {
    const isOurs = root.isConnected && [null, `rulebook:${game().key}`].includes(key);
    if (isOurs && taps.waiting().slice(1).at(-1)?.do !== "follow") add({ do: "follow" });
  });
  for (const leaving of ["rulebook:reloading", "beforeunload"]) {
    addEventListener(leaving, (event) => [...saves.values()].every((each) => each.isStored()) || event.preventDefault());
  }
  if (!storage.write("probe", "") || !storage.write("probe", null)) cannotStore();

  const start = () => taps.resume({ do: "refresh" });
  return { frame, part, game, view: () => view, saves, look, say, agree, cannotStore, showScreen, refresh, show, keep, refused, act, add, named, fits, start };
}
