// Where a journal keeps things: its save in the browser's storage, and files on disk.

/**
 * A save, as text. It is written only over the text that this tab last saw there.
 * @param {string} key
 */
function savedAt(key) {
  let [text, seen] = Array(2).fill(storage.read(key));
  const deletedKey = `deleted:${key}`;
  return {
    key,
    text: () => text,
    isStored: () => text === seen,
    /** Takes up what another tab has saved, unless this tab holds the only copy of its own game. */
    follow() {
      const stored = storage.read(key);
      if (stored === seen || text !== seen) return false;
      seen = stored;
      if (stored === null && storage.read(deletedKey) === null) {
        this.keep(text); // cleared storage is no reason to lose a game
        return false;
      }
      text = stored;
      return true;
    },
    /** It leaves a mark, by which another tab tells this from storage that was cleared. */
    delete() {
      const isMarked = storage.write(deletedKey, "");
      storage.write(key, null);
      if (!isMarked) storage.write(deletedKey, ""); // the storage was full, and now has room
      text = seen = null;
    },
    keep(newer, replacing = false) {
      text = newer;
      if ((replacing || storage.read(key) === seen) && storage.write(key, text)) seen = text;
    },
  };
}

/** A half-typed form. Each tab has its own, and a tab with none takes up the last that was typed anywhere. */
const drafts = {
  /** @param {string} key */
  read: (key) => storage.tab.parsed(key) ?? storage.parsed(key),
  /**
   * @param {string} key
   * @param {object | null} draft
   */
  write(key, draft) {
    const text = draft && JSON.stringify(draft);
    return [storage.tab.write(key, text), storage.write(key, text)].some(Boolean);
  },
};

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text, extension = "json") {
  const href = URL.createObjectURL(new Blob([text], { type: extension === "json" ? "application/json" : "text/plain" }));
  const stamp = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  element("a", { href, download: `${name}-${stamp.replace("T", "-").replace(":", "")}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
const base64 = (file) => new Promise((resolve, onerror) => {
  const reader = Object.assign(new FileReader(), { onerror, onload: () => resolve(String(reader.result).split(",")[1] ?? "") });
  reader.readAsDataURL(file);
});

/**
 * The sheet stays in the page until the next tap, since phones do not wait in print().
 * @param {string} html
 */
function printAlone(html) {
  document.querySelector(".print-out")?.remove();
  const sheet = element("div", { className: "rb print-out", innerHTML: html });
  document.body.append(sheet);
  window.print();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => sheet.remove(), { once: true });
}

/**
 * Runs a job for the newest of several calls, one at a time, so that typing builds no queue.
 * @param {() => Promise<unknown>} job
 */
function latestOnly(job) {
  let [running, again] = [null, false];
  return () => {
    again = true;
    return (running ??= (async () => {
      while (again) {
        again = false;
        await job();
      }
      running = null;
    })());
  };
}
