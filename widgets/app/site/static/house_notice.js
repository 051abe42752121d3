// Says so when a link has brought other house rules, and lets the reader choose. Their own are never replaced unasked.
(() => {
  const notice = document.getElementById("linked-house");
  const [mine, keep] = notice.querySelectorAll("button");

  function show() {
    const changes = house.text() === "default" ? [] : house.text().split(",").map((part) => site.sentences[part]);
    const readable = changes.every((change) => typeof change === "string");
    const summary = !readable ? "they cannot be read" : changes.join(" ").replace(/\.$/, "") || "the book’s own readings";
    document.querySelectorAll("[data-house-summary]").forEach((each) => (each.textContent = summary));
    notice.hidden = !house.isLinked();
    keep.hidden = !readable;
  }

  function sayNotStored() {
    const close = element("button", { type: "button", onclick: () => warning.remove() }, "Close");
    const words = element("p", {}, "This browser cannot store these house rules, so they last only for this page.");
    const warning = element("div", { className: "notice", role: "alert" }, words, close);
    notice.after(warning);
    close.focus();
  }

  /** Earlier releases did not record which book the rules were chosen in, so only the reader can say. */
  function askWhose() {
    const choose = (label, rules) => element("button", { type: "button", onclick: () => house.save(rules()) || sayNotStored() }, label);
    const words = element("p", {}, "You chose house rules earlier, perhaps in another book on this site. They differ from this club’s.");
    const answers = [choose("Keep mine", house.text), choose("Use the club’s", () => house.usual)];
    const question = element("div", { className: "notice", role: "status" }, words, ...answers);
    notice.after(question);
    house.watch(() => (question.hidden = !house.overridesClub()));
  }

  if (house.overridesClub()) askWhose();
  mine.addEventListener("click", house.dropLinked);
  keep.addEventListener("click", () => house.save(house.text()) || sayNotStored());
  house.watch(show);
  show();
})();
