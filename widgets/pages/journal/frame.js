// The fixed part of a journal's page: its screens, the parts that Python's HTML goes in, its news and its dialogs.
/** @import { Refusal } from "../../static/messages.js" */
import { showDialog } from "../../static/scripts/back.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { closest, element, find, findAll, findAs, findIfThere } from "../../static/scripts/dom.js";
import { decorate, paint } from "../../static/scripts/paint.js";

export class Frame {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.element = find(root, ".journal");
    this.progress = element("p", { className: "progress fine" });
    const clock = this.find(".clock"); // nothing is scrolled to behind it, and its height depends on the ships
    new ResizeObserver(() => this.element.style.setProperty("--clock", `${clock.offsetHeight}px`)).observe(clock);
  }

  /** @param {string} selector */
  find(selector) {
    return find(this.element, selector);
  }

  /** @param {string} selector */
  findIfThere(selector) {
    return findIfThere(this.element, selector);
  }

  /** @param {string} name */
  part(name) {
    return this.find(`[data-part="${name}"]`);
  }

  /** @param {string} name */
  dialog(name) {
    return findAs(HTMLDialogElement, this.element, `[data-ask="${name}"]`);
  }

  /** @param {string} question */
  async agree(question) {
    return (await showDialog(this.dialog(question))) === "yes";
  }

  /** @param {string} cautions As HTML: the rules that an action breaks. */
  agreeToBreak(cautions) {
    this.say();
    this.paint({ cautions });
    return this.agree("insist");
  }

  /** @param {number} events How many undone actions would be lost. */
  agreeToDrop(events) {
    this.part("dropped").textContent = events.toLocaleString("en-US");
    return this.agree("drop");
  }

  /** @param {string} name */
  showScreen(name) {
    this.element.dataset.showing = name;
    this.element.closest("main")?.setAttribute("data-journal", name);
    for (const screen of findAll(this.element, "[data-screen]")) screen.hidden = !screen.dataset.screen?.split(" ").includes(name);
  }

  /** @param {Record<string, string>} parts */
  paint(parts) {
    for (const [name, html] of Object.entries(parts)) paint(this.part(name), html);
  }

  /**
   * Gives a function that, if the control with the focus has gone by then, moves the focus as near to it as it can.
   * @returns {(otherwise: string) => void}
   */
  holdFocus() {
    const focused = document.activeElement;
    const wasInGame = this.element.contains(focused) && closest(focused, '[data-screen="game"]');
    /** @type {string[]} */
    const keys = [];
    for (let at = focused; at; at = at.parentElement) keys.push(at.getAttribute("data-key") ?? "");
    return (otherwise) => {
      if (!wasInGame || focused?.isConnected) return;
      const nearest = keys.map((key) => this.findIfThere(`[data-key="${CSS.escape(key)}"]`)).find(Boolean);
      nearest?.focus({ preventScroll: true });
      if (!nearest || document.activeElement === document.body) this.findIfThere(otherwise)?.focus({ preventScroll: true });
    };
  }

  /** @param {Refusal | { news: string, quiet?: boolean }} message Quiet news is only for a screen reader. */
  say(message = { news: "" }) {
    const content = isRefusal(message) ? { innerHTML: message.refusal } : { textContent: message.news };
    const isShown = isRefusal(message) || (message.news !== "" && !message.quiet);
    this.part("news").replaceChildren(element("div", content));
    decorate(this.part("news"));
    this.find(".news").classList.toggle("showing", isShown);
  }

  /**
   * @param {number} done
   * @param {number} total
   */
  showProgress(done, total) {
    const text = `Replaying the game: ${done.toLocaleString("en-US")} of ${total.toLocaleString("en-US")} events`;
    this.progress.replaceChildren(element("label", {}, element("progress", { max: total, value: done }), text));
    this.element.before(this.progress);
  }

  showUnstored(isUnstored = true) {
    this.part("unstored").hidden = !isUnstored;
  }

  /**
   * A rule opens over the game, so that looking it up does not lose the player's place.
   * @param {Element} link
   * @param {Promise<string>} html
   */
  async showRule(link, html) {
    const dialog = this.dialog("rule");
    const body = this.part("rule");
    const onward = Object.assign(link.cloneNode(), { className: "button", textContent: "Go to its chapter" });
    find(dialog, "a.button").replaceWith(onward);
    paint(body, "Fetching the rule…");
    if (!dialog.open) showDialog(dialog);
    paint(body, await html);
    body.focus();
  }
}
