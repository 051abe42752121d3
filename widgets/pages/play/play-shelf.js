// Where the companion keeps things: the game in the browser's storage, and files on disk.
const shelf = (() => {

  /** The saved game, as text. It is written only over the text that this tab last saw there. */
  function game() {
    let [text, seen] = Array(2).fill(storage.read("game"));
    return {
      text: () => text,
      isStored: () => text === seen,
      /** Takes up what another tab has saved, unless this tab holds the only copy of its own game. */
      follow() {
        const stored = storage.read("game");
        if (stored === seen || text !== seen) return false;
        seen = stored;
        if (stored === null) this.keep(text); // cleared storage is no reason to lose a game
        else text = stored;
        return stored !== null;
      },
      keep(newer, replacing = false) {
        text = newer;
        if ((replacing || storage.read("game") === seen) && storage.write("game", text)) seen = text;
      },
    };
  }

  function download(text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    const stamp = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
    element("a", { href, download: `canisters-${stamp.replace("T", "-").replace(":", "")}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const base64 = (file) => new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), { onerror, onload: () => resolve(String(reader.result).split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  });

  /** Prints this alone. The sheet stays in the page until the next print, since phones do not wait in print(). */
  function print(html) {
    document.querySelector(".setup-sheet")?.remove();
    const sheet = element("div", { className: "rb setup-sheet", innerHTML: html });
    document.body.append(sheet);
    window.print();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => sheet.remove(), { once: true });
  }

  return { game, download, base64, print };
})();
