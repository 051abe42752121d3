// The house rules in force: the reader's own, unless a link brought others for this page.
Rulebook.house = (() => {
  const { storage, site } = Rulebook;
  const VERSION = 1;
  const watchers = [];
  const tell = () => watchers.forEach((changed) => changed());
  const tidy = (text) => text.split(",").filter((part) => part && part !== "default").sort().join() || "default";
  // An address that we wrote from the reader's own rules is no link: after Back, those rules may have changed.
  const asked = site && !site.offline && !history.state?.ownHouse ? new URLSearchParams(location.search).get("house") : null;
  let linked = asked === null ? null : tidy(asked);
  let unsaved = null;

  function own() {
    try {
      const saved = JSON.parse(storage.read("house"));
      return unsaved ?? (saved.version === VERSION ? tidy(saved.rules) : "default");
    } catch { return unsaved ?? "default"; }
  }
  if (linked === own()) linked = null;
  storage.watch("house", tell);

  return {
    /** As Python's HouseRules.parse reads it: "last-box:no,odd-shields:down", or "default". */
    text: () => linked ?? own(),
    isLinked: () => linked !== null && linked !== own(),
    isStored: () => linked === null && unsaved === null,
    watch: (changed) => watchers.push(changed),
    /** Makes these the reader's own. False if the browser could not store them. */
    save(rules) {
      const stored = storage.write("house", JSON.stringify({ version: VERSION, rules: tidy(rules) }));
      [linked, unsaved] = [null, stored ? null : tidy(rules)];
      tell();
      return stored;
    },
    dropLinked() {
      linked = null;
      tell();
    },
  };
})();
