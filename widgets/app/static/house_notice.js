// Says so when a link has brought other house rules, and lets the reader choose. Their own are never replaced unasked.
(() => {
  const { house, site } = Rulebook;
  const notice = document.getElementById("linked-house");
  const [mine, keep] = notice.querySelectorAll("button");

  function show() {
    const changes = house.text() === "default" ? [] : house.text().split(",").map((part) => site.readings[part]);
    const readable = changes.every((change) => typeof change === "string");
    const summary = !readable ? "they cannot be read" : changes.join("; ") || "the book’s own readings";
    document.querySelectorAll("[data-house-summary]").forEach((each) => (each.textContent = summary));
    notice.hidden = !house.isLinked();
    keep.hidden = !readable;
  }

  mine.addEventListener("click", house.dropLinked);
  keep.addEventListener("click", () => house.save(house.text()));
  house.watch(show);
  show();
})();
