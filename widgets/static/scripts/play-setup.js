// The companion's set-up form. The draft is stored as it is typed, and Python checks it.
Rulebook.setupForm = (frame, line, { say, agree, cannotStore }) => {
  const { storage, paint, shelf } = Rulebook;
  const holder = frame.querySelector('[data-part="form"]');
  const blank = JSON.parse(frame.dataset.blank);
  const newSeed = () => String(Math.floor(Math.random() * 1e9));
  const stored = shelf.parsed(storage.read("draft"));
  let draft = { ...structuredClone(blank), seed: newSeed(), ...(stored?.version === 1 ? stored : {}), version: 1 };
  let isDrawn = !stored; // the page arrives with a blank form
  let [checking, again, unstored] = [false, false, false];

  function keep() {
    unstored = !storage.write("draft", JSON.stringify(draft));
    if (unstored) cannotStore();
  }

  /** One check at a time, always of the newest typing. */
  async function check() {
    again = true;
    if (checking) return;
    for (checking = true; again; ) {
      again = false;
      const reply = await line.ask({ do: "check", draft });
      paint(holder.querySelector('[data-part="check"]'), reply.refusal ?? reply.check);
    }
    checking = false;
  }

  async function draw(request = { do: "form" }) {
    holder.inert = true; // what was typed meanwhile would be drawn over
    const reply = await line.ask({ ...request, draft });
    holder.inert = false;
    if (reply.refusal) return say(reply);
    const hasShips = () => draft.ships.some((row) => row.name || row.bpv);
    if (request.do === "fleet" && hasShips() && !(await agree("fleet"))) return;
    if (request.do === "fleet") say({ news: `Ships read from the list: ${reply.draft.ships.length}.` });
    Object.assign(draft, reply.draft);
    keep();
    holder.innerHTML = reply.form;
    Rulebook.decorate(holder);
    holder.querySelector("textarea").value = draft.pasted ?? "";
    if (request.do === "fleet") holder.querySelector('[data-do="start"]')?.focus();
    isDrawn = true;
  }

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
  Rulebook.house.watch(() => isDrawn && draw());

  return {
    draft: () => draft,
    isStored: () => !unstored,
    draw,
    open: async () => (isDrawn && Rulebook.house.text() === "default" ? undefined : draw()),
    async add(player) {
      draft.ships.push({ ...blank.ships[0], player });
      await draw();
      holder.querySelector(`[data-row="${draft.ships.length - 1}"] input`).focus();
    },
    async remove(row) {
      const [{ player }] = draft.ships.splice(row, 1);
      await draw();
      holder.querySelector(`[data-player="${player}"]`).focus();
    },
    /** The fleets stay for a rematch, but it gets new dice. */
    newSeed,
    spend() {
      Object.assign(draft, { seed: newSeed(), rolls: "" });
      isDrawn = false;
      keep();
    },
  };
};
