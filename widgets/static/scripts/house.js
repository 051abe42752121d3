// The house rules in force: the reader's own for this book, unless a link brought others for this page.
const house = (() => {
  const watchers = [];
  const tell = () => watchers.forEach((changed) => changed());
  const tidy = (text) => text.split(",").filter((part) => part && part !== "default").sort().join() || "default";
  // An address that we wrote from the reader's own rules is no link: after Back, those rules may have changed.
  const asked = site && !history.state?.ownHouse ? new URLSearchParams(location.search).get("house") : null;
  let linked = asked === null ? null : tidy(asked);
  let unsaved = null;
  /** In force for a reader who has chosen none: the book's own, or the club's. */
  const usual = tidy(site?.house ?? "default");
  const key = rulebookHouseKey(site);
  const stored = () => storedRulebookHouse(site);
  const own = () => unsaved ?? tidy(stored()?.rules ?? usual);
  const lacking = () => stored()?.lacking ?? [];

  if (linked === own()) linked = null;
  const text = () => linked ?? own();
  watchers.push(() => showRulebookWording(text()));
  tell();
  storage.watch(key, tell);
  addEventListener("pageshow", ({ persisted }) => persisted && tell()); // a page kept for Back hears of no changes

  /**
   * Makes these the reader's own. False if the browser could not store them.
   * What this book lacks is kept, for an edition that has it, unless the same question now has another answer.
   */
  function save(rules, kept = lacking()) {
    const question = (part) => part.split(":")[0];
    const answered = rules.split(",").map(question);
    const whole = [rules, ...kept.filter((part) => !answered.includes(question(part)))].join();
    const isSaved = storage.write(key, JSON.stringify({ version: 1, rules: tidy(whole) }));
    [linked, unsaved] = [null, isSaved ? null : tidy(rules)];
    tell();
    return isSaved;
  }

  return {
    /** As Python's HouseRules.parse reads it: "last-box:no,odd-shields:down", or "default". */
    text,
    /** The same, without any that a link brought and the book lacks. */
    readable: () => tidy(siftRulebookHouse(text(), site).rules),
    usual,
    tidy,
    /** The stored readings that this book does not have, and so passes over. */
    lacking,
    isLinked: () => linked !== null && linked !== own(),
    isStored: () => linked === null && unsaved === null,
    /** Whether rules that may have been chosen in another book are overriding this club's. */
    overridesClub: () => linked === null && unsaved === null && usual !== "default" && own() !== usual && stored().isShared,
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
