// Turns what the player does with a journal's controls into taps and typing. journal.js takes it from there.
/** @import { Tap } from "../../static/scripts/queue.js" */
/** @import { Journal, Play } from "./journal.js" */
import { closest, dataOf, findAs, findIfThere, isControl } from "../../static/scripts/dom.js";
import { watchDoubleTaps } from "../../static/scripts/double_tap.js";
import { fieldsOf } from "../../static/scripts/json.js";
import { watchBackup } from "./backup.js";
import { readUpload } from "./files.js";
import { fieldOf, fieldsIn, formOf } from "./forms.js";

/** @typedef {HTMLElement | SVGElement} Button */

/**
 * A tap's name, with its ship.
 * @param {Element} control
 */
export function labelOf(control, words = control.ariaLabel ?? control.textContent) {
  const ship = control.closest(".ship, .ship-sheet")?.ariaLabel;
  return (ship ? `${ship}: ` : "") + words.trim().replace(/^\d+$/, "Roll of $&");
}

/**
 * @template {Record<string, unknown>} View
 * @template Facts
 * @template {{ do: string }} OwnAction
 * @param {Journal<View, Facts, OwnAction>} journal
 * @param {object} own
 * @param {(button: Button, click: MouseEvent) => void} own.pressed Deals with a button that only this kind of journal has.
 * @param {(tap: Tap<Play>, control: Element) => void} [own.played] Adds a tap that plays an event.
 * @param {Record<string, { limit: number, opened: (file: string) => OwnAction }>} own.files By their inputs' data-file.
 */
export function watchControls(journal, { pressed, played = (tap) => journal.add(tap), files }) {
  const { frame } = journal;
  const isSurplusTap = watchDoubleTaps(frame.element);
  watchBackup(journal, isSurplusTap);
  const fileInput = (/** @type {string | undefined} */ kind) => findAs(HTMLInputElement, frame.element, `input[data-file="${kind}"]`);

  /** @type {(link: HTMLAnchorElement, click: MouseEvent) => void} */
  function followRule(link, click) {
    if (click.ctrlKey || click.metaKey || click.shiftKey || (link.matches(".button") && !isSurplusTap())) return;
    click.preventDefault();
    click.stopPropagation(); // or JupyterLab would open the chapter too
    if (!isSurplusTap()) frame.showRule(link, journal.ruleHtml(link.dataset.rule ?? ""));
  }

  /** @type {(button: Button, click: MouseEvent) => void} */
  function press(button, click) {
    const { event, view, do: action, repeats, position, file } = button.dataset;
    const label = labelOf(button);
    if (event) played({ action: { do: "play", event: fieldsOf(dataOf(button, "event")) }, label, repeats: Boolean(repeats) }, button);
    else if (view) journal.add({ action: { do: "show", changes: /** @type {View} */ (dataOf(button, "view")) } });
    else if (action === "undo" || action === "redo") journal.add({ action: { do: action }, label, repeats: true, undoes: true });
    else if (action === "go") journal.add({ action: { do: action, position: Number(position) }, label, isExact: true });
    else if (action === "choose") fileInput(file).click();
    else if (action === "dismiss") frame.say();
    else pressed(button, click);
  }

  frame.element.addEventListener("click", (click) => {
    const link = closest(click.target, "a[data-rule]");
    const button = closest(click.target, "button, [role=button], [data-hex], .overview > svg");
    if (link instanceof HTMLAnchorElement) followRule(link, click);
    else if (button && !isSurplusTap()) press(button, click);
    else if (button) {
      click.preventDefault();
      if (button.matches("[data-event], [data-clock]")) journal.taps.ignoreSecondTap(labelOf(button));
    }
  });

  frame.element.addEventListener("input", ({ target }) => {
    if (!isControl(target)) return;
    const form = formOf(target);
    if (form === undefined) return;
    journal.type(form, fieldOf(target));
    if (!journal.isStored) frame.showUnstored();
  });

  frame.element.addEventListener("submit", (submit) => {
    const form = submit.target;
    if (!(form instanceof HTMLFormElement) || form.method === "dialog") return;
    submit.preventDefault();
    const name = form.dataset.form ?? "";
    const button = findIfThere(form, "button:not([type])");
    if (!button || !form.dataset.event) return;
    const sent = { name, fields: fieldsIn(form), typed: journal.game.typed.in(name) };
    const label = labelOf(button, "hex" in sent.fields ? `Move to ${sent.fields.hex}` : undefined);
    played({ action: { do: "play", event: fieldsOf(dataOf(form, "event")), form: sent }, label }, form);
  });

  for (const [kind, { limit, opened }] of Object.entries(files)) {
    const input = fileInput(kind);
    input.addEventListener("change", async () => {
      const chosen = input.files?.[0];
      if (!chosen) return;
      const content = await readUpload(chosen, input.ariaLabel?.toLowerCase() ?? "file", limit);
      input.value = "";
      if (typeof content === "string") journal.add({ action: opened(content), label: `Open ${chosen.name}` });
      else frame.say(content);
    });
  }
}
