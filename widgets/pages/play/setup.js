// The companion's set-up form. The draft is stored as it is typed, and Python checks it.
// A tab that has been typed in keeps its own draft. Any other shows the one typed last.
const setupForm = (frame, line, { say, cannotStore, agree }) => {
  const holder = frame.querySelector('[data-part="form"]');
  const blank = JSON.parse(frame.dataset.blank);
  const newSeed = () => String(Math.floor(Math.random() * 1e9));
  const stored = () => storage.tab.parsed("draft") ?? storage.parsed("draft");
  const most = Number(holder.querySelector("form").dataset.most);
  const longest = JSON.parse(frame.dataset.limits).fleet;
  let isDamaged = false;

  /**
   * The stored draft, without any value that the form could not have written.
   * @returns {Record<string, any>}
   */
  function read() {
    const isText = (value) => typeof value === "string" && value.length <= longest;
    /** What is left out takes its value from `defaults`. */
    const texts = (given, defaults) => Object.fromEntries(Object.entries(defaults).map(([key, value]) => {
      if (key in given && !isText(given[key])) isDamaged = true;
      return [key, isText(given[key]) ? given[key].replace(/\p{Surrogate}/gu, "\ufffd") : value];
    }));
    const given = stored()?.version === 1 ? stored() : {};
    const { ships: blankShips, ...blankTexts } = structuredClone(blank);
    const rows = Array.isArray(given.ships) ? given.ships : blankShips;
    const ships = rows.filter((row) => ["1", "2"].includes(row?.player)).slice(0, most).map((row) => texts(row, blankShips[0]));
    if (stored() && (rows !== given.ships || ships.length < rows.length)) isDamaged = true;
    return { ...texts(given, { ...blankTexts, seed: newSeed(), pasted: "" }), ships, version: 1 };
  }
  let draft = read();
  let isDrawn = !stored(); // the page arrives with a blank form
  let [unstored, typed] = [false, Boolean(storage.tab.read("draft"))];

  function keep() {
    typed = true;
    const written = [storage.tab, storage].map((store) => store.write("draft", JSON.stringify(draft)));
    unstored = !written.includes(true);
    if (written.includes(false)) cannotStore();
  }

  const check = latestOnly(async () => {
    const reply = await line.ask({ do: "check", draft });
    paint(holder.querySelector('[data-part="check"]'), reply.refusal ?? reply.check);
  });

  /** The ship that the reader last looked at in My ship. */
  const mine = () => storage.parsed("chosen-ship")?.fleet_row;
  const offerMine = () => holder.querySelectorAll('[data-do="mine"]').forEach((button) => {
    Object.assign(button, { hidden: !mine() || draft.ships.some(({ name }) => name === mine().name), textContent: `Add ${mine()?.name}` });
  });
  offerMine();
  storage.watch("chosen-ship", offerMine);

  function show(form) {
    holder.innerHTML = form;
    decorate(holder);
    offerMine();
    holder.querySelector("textarea").value = draft.pasted ?? "";
    isDrawn = true;
  }

  let drawing = null;
  /** Like `check`, one at a time and always of the newest draft. */
  const draw = () => (drawing ??= (async () => {
    holder.inert = true; // what was typed meanwhile would be drawn over
    let [asked, reply] = [null, null];
    while (asked !== draft) reply = await line.ask({ do: "form", draft: (asked = draft) });
    [holder.inert, drawing] = [false, null];
    if (reply.refusal) return say(reply);
    Object.assign(draft, reply.draft);
    show(reply.form);
    if (isDamaged) say({ news: "Part of the stored set-up could not be read, and was left out. Check the form before you start." });
    isDamaged = false;
  })());

  holder.addEventListener("input", ({ target }) => {
    const row = target.closest("[data-row]");
    const value = target.type === "checkbox" ? (target.checked ? "yes" : "no") : target.value;
    (row ? draft.ships[row.dataset.row] : draft)[target.name] = value;
    if (target.name === "andromedan" && !target.checked) {
      draft.ships[row.dataset.row].hangars = row.querySelector('[name="hangars"]').value = "0";
    }
    if (target.name === "pasted" && value.length > longest) draft.pasted = "";
    keep();
    if (target.name !== "pasted") check();
  });
  house.watch(() => isDrawn && draw());
  storage.watch("draft", () => {
    if (typed || !stored()) return;
    draft = read();
    if (frame.dataset.showing === "game") isDrawn = false;
    else draw();
  });

  /**
   * Shows what was read from a fleet list, and reads it again at each tick.
   * Gives the reply for the rows that the players agreed on, or null if they did not.
   */
  async function preview(request, first) {
    const dialog = frame.querySelector('[data-ask="fleet"]');
    const [listed, use] = ['[data-part="listed"]', '[value="yes"]'].map((each) => dialog.querySelector(each));
    const ticks = {};
    let latest = Promise.resolve(first);
    listed.innerHTML = first.preview;
    use.disabled = false;
    listed.onchange = async ({ target }) => {
      ticks[target.name] = target.checked;
      const asked = (latest = latest.then(() => line.ask({ ...request, view: { ...ticks } })));
      const reply = await asked;
      if (asked !== latest || !target.isConnected) return;
      const fresh = element("div", { innerHTML: reply.preview ?? `<div data-redrawn="sum">${reply.refusal}</div>` });
      for (const part of fresh.querySelectorAll("[data-redrawn]")) {
        listed.querySelector(`[data-redrawn="${part.dataset.redrawn}"]`).innerHTML = part.innerHTML;
      }
      decorate(listed);
      use.disabled = Boolean(reply.refusal);
    };
    return (await agree("fleet")) ? latest : null;
  }

  return {
    preview,
    draft: () => draft,
    isStored: () => !unstored,
    isBlank: () => !stored(),
    /** Takes the ships of a fleet list. */
    take(reply) {
      Object.assign(draft, reply.draft);
      keep();
      show(reply.form);
      holder.querySelector('[data-do="start"]')?.focus();
    },
    open: async () => (isDrawn && house.text() === "default" ? undefined : draw()),
    async add(player) {
      draft.ships.push({ ...blank.ships[0], player });
      keep();
      await draw();
      holder.querySelector(`[data-row="${draft.ships.length - 1}"] input`).focus();
    },
    /** It takes the place of a row that is still blank. */
    async addMine(player) {
      const row = draft.ships.find((each) => each.player === player && !each.name && !each.bpv);
      const ship = Object.assign(row ?? { ...blank.ships[0], player }, mine());
      if (!row) draft.ships.push(ship);
      const at = draft.ships.indexOf(ship);
      keep();
      await draw();
      holder.querySelector(`[data-row="${at}"] [name="bpv"]`)?.focus();
    },
    async remove(row) {
      const [{ player }] = draft.ships.splice(row, 1);
      keep();
      await draw();
      holder.querySelector(`[data-player="${player}"]`).focus();
    },
    newSeed,
    /** The fleets stay for a rematch, but it gets new dice. */
    spend() {
      Object.assign(draft, { seed: newSeed(), rolls: "" });
      isDrawn = false;
      keep();
    },
  };
};
