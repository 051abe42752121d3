// The companion's set-up form. The draft is stored as it is typed, and Python checks it.
// A tab that has been typed in keeps its own draft. Any other shows the one typed last.
const setupForm = (frame, line, { say, cannotStore }) => {
  const holder = frame.querySelector('[data-part="form"]');
  const blank = JSON.parse(frame.dataset.blank);
  const newSeed = () => String(Math.floor(Math.random() * 1e9));
  const stored = () => storage.tab.parsed("draft") ?? storage.parsed("draft");
  const read = () => ({ ...structuredClone(blank), seed: newSeed(), ...(stored()?.version === 1 ? stored() : {}), version: 1 });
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
  })());

  holder.addEventListener("input", ({ target }) => {
    const row = target.closest("[data-row]");
    const value = target.type === "checkbox" ? (target.checked ? "yes" : "no") : target.value;
    (row ? draft.ships[row.dataset.row] : draft)[target.name] = value;
    if (target.name === "andromedan" && !target.checked) {
      draft.ships[row.dataset.row].hangars = row.querySelector('[name="hangars"]').value = "0";
    }
    if (target.name === "pasted" && value.length > JSON.parse(frame.dataset.limits).fleet) draft.pasted = "";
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

  return {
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
