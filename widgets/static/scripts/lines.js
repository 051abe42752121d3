// Each panel's line to Python. A request changes nothing there, so one that may have been lost is sent again.
const lines = (() => {
  /** The server's limit on a message, less room for its envelope. */
  const LARGEST = 4 * 2 ** 20 - 4096;
  const waiting = new Map();

  function showProgress(root, [done, total]) {
    const note = root.querySelector(":scope > .progress")
      ?? root.insertBefore(element("p", { className: "progress fine" }), root.firstElementChild);
    const text = `Replaying the game: ${done.toLocaleString("en-US")} of ${total.toLocaleString("en-US")} events`;
    note.replaceChildren(element("label", {}, element("progress", { max: total, value: done }), text));
  }

  /**
   * Requests go one at a time, and wait for Python if it has not started.
   * @param {HTMLElement} root
   * @returns {Line}
   */
  function open(root) {
    /** @type {Model} */
    let model = null;
    /** @type {Promise<any>} */
    let last = Promise.resolve();
    /** @type {(pushed: Pushed) => void} */
    let pushed = () => {};

    const ask = (asked) => new Promise((resolve) => {
      // A saved game or ship has house rules of its own, so a link's bad ones must not keep it shut.
      const rules = root.querySelector(".journal") ? house.readable() : house.text();
      const message = { serial: String(Math.random()), request: { house: rules, ...asked } };
      const { size } = new Blob([JSON.stringify(message)]);
      if (size > LARGEST) return resolve({ refusal: '<p class="refusal">That is too large to send. The limit is 4 MB.</p>' });
      const request = { root, size, resolve, since: Date.now(), send: () => model?.send(message) };
      waiting.set(message.serial, request);
      return request.send();
    });

    function receive({ serial, reply, progress, push }) {
      if (push) return pushed(push);
      const request = waiting.get(serial);
      if (request?.root !== root) return;
      request.since = Date.now();
      if (progress) return showProgress(root, progress);
      waiting.delete(serial);
      root.querySelector(":scope > .progress")?.remove();
      request.resolve(reply);
    }

    return {
      ask: (request) => (last = last.then(() => ask(request))),
      onPush: (listener) => (pushed = listener),
      connect(widget) {
        model = widget;
        model.on("msg:custom", receive);
        sendAgain(root);
        root.dataset.state = "live";
      },
    };
  }

  function sendAgain(root) {
    for (const request of waiting.values()) {
      if (root && request.root !== root) continue;
      request.since = Date.now();
      request.send();
    }
  }

  /** The longest that a request has gone without word, in seconds, less the time that a slow link takes to carry it. */
  const overdue = () => Math.max(0, ...[...waiting.values()].map(({ since, size }) => (Date.now() - since) / 1000 - size / 50_000));

  return { open, sendAgain, overdue, areWaiting: () => waiting.size > 0 };
})();
