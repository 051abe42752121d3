// The house rules in force: the reader's own, unless a link brought others for this page.
const house = (() => {
  const VERSION = 1;
  const watchers = [];
  const tell = () => watchers.forEach((changed) => changed());
  const tidy = (text) => text.split(",").filter((part) => part && part !== "default").sort().join() || "default";
  // An address that we wrote from the reader's own rules is no link: after Back, those rules may have changed.
  const asked = site && !history.state?.ownHouse ? new URLSearchParams(location.search).get("house") : null;
  let linked = asked === null ? null : tidy(asked);
  let unsaved = null;
  /** In force for a reader who has chosen none: the book's own, or the club's. */
  const usual = tidy(site?.house ?? "default");

  function own() {
    try {
      const saved = JSON.parse(storage.read("house"));
      return unsaved ?? (saved.version === VERSION ? tidy(saved.rules) : usual);
    } catch { return unsaved ?? usual; }
  }
  if (linked === own()) linked = null;
  const text = () => linked ?? own();
  watchers.push(() => showRulebookWording(text()));
  tell();
  storage.watch("house", tell);
  addEventListener("pageshow", ({ persisted }) => persisted && tell()); // a page kept for Back hears of no changes

  /** Makes these the reader's own. False if the browser could not store them. */
  function save(rules) {
    const stored = storage.write("house", JSON.stringify({ version: VERSION, rules: tidy(rules) }));
    [linked, unsaved] = [null, stored ? null : tidy(rules)];
    tell();
    return stored;
  }

  return {
    /** As Python's HouseRules.parse reads it: "last-box:no,odd-shields:down", or "default". */
    text,
    usual,
    tidy,
    isLinked: () => linked !== null && linked !== own(),
    isStored: () => linked === null && unsaved === null,
    watch: (changed) => watchers.push(changed),
    save,
    /** Changes the rules in force. A link's rules change for this page alone, and the reader's own stay as they are. */
    change(rules) {
      if (linked === null) return save(rules) ? "saved" : "unsaved";
      linked = tidy(rules);
      tell();
      return "linked";
    },
    dropLinked() {
      linked = null;
      tell();
    },
  };
})();
