// The ship sheet's own buttons, and how it starts. sheet.js makes their taps.
/** @import { ShipGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Button } from "../journal/controls.js" */
/** @import { Fields } from "../journal/typed.js" */
import * as address from "../../static/scripts/address.js";
import { closest, dataOf, findAs } from "../../static/scripts/dom.js";
import { textsOf } from "../../static/scripts/json.js";
import { labelOf, watchControls } from "../journal/controls.js";
import { download } from "../journal/files.js";
import { chosenShip } from "./chosen.js";
import { glance } from "./hangar.js";
import { ShipSheet } from "./sheet.js";

/**
 * What a stepper's button makes of the number beside it.
 * @param {Button} button
 * @returns {Fields}
 */
function stepped(button) {
  const { name, value, dataset } = findAs(HTMLInputElement, button.parentElement ?? button, "input");
  const next = Number(value.match(/^\s*(\d+)(?![\d/])/)?.[1] ?? 0) + Number(button.dataset.step);
  return { [name]: String(Math.max(0, Math.min(next, Number(dataset.most ?? 999)))) };
}

/**
 * The damage leaves its field at once, so that the next can be typed while this one waits.
 * @param {ShipSheet} sheet
 * @param {number} facing 0 for the ship itself.
 */
function hit(sheet, facing) {
  const damage = sheet.game.typed.in("hit")?.damage?.trim();
  if (!damage) {
    sheet.frame.say({ news: "Type the damage first, and then tap the shield." });
    return sheet.frame.find('.hit [name="damage"]').focus();
  }
  sheet.game.typed.keep("hit", null);
  sheet.showForms();
  sheet.add({ action: { do: "hit", facing, damage }, label: `A hit of ${damage} ${facing ? `on shield ${facing}` : "inside the shields"}`, repeats: true });
}

/**
 * @param {ShipSheet} sheet
 * @param {Button} button
 */
function pressed(sheet, button) {
  const { do: action, step, set, remedy, addRow, removeRow, design, guided, facing } = button.dataset;
  const { frame, game, state: { facts } } = sheet;
  const label = labelOf(button);
  if (step || set || remedy) {
    const form = remedy ? facts?.allocation : closest(button, "[data-form]")?.dataset.form;
    if (form) sheet.type(form, step ? stepped(button) : textsOf(dataOf(button, remedy ? "remedy" : "set")));
    sheet.showForms();
    if (remedy) frame.find('[data-key="onward"]').focus({ preventScroll: true });
  } else if (addRow) sheet.design.addRow(addRow, {});
  else if (removeRow) sheet.design.removeRow(removeRow, `[data-add-row="${removeRow.split(".")[0]}"]`);

  switch (action) {
    case "new": return sheet.add({ action: { do: "show", changes: { ship: "", designing: true, design: "design", guided: false } } });
    case "edit": return sheet.add({ action: { do: "show", changes: { designing: true, design: facts?.design ?? "design", heavy: facts?.heavy ?? [] } } });
    case "example": return sheet.add({ action: { do: action, example: design ?? "", guided: guided !== undefined }, label });
    case "build": return sheet.add({ action: { do: action, draft: sheet.design.fields }, label });
    case "commit": return sheet.add({ action: { do: action, form: facts?.allocation ?? "", typed: sheet.typedForPython() }, label });
    case "cancel": case "again": case "remove": case "print": case "text": return sheet.add({ action: { do: action }, label });
    case "hit": return hit(sheet, Number(facing ?? 0));
    case "download": return download(glance(game.save.text).name, game.save.text ?? "");
    case "copy":
      findAs(HTMLTextAreaElement, frame.dialog("text"), "textarea").select();
      button.textContent = document.execCommand("copy") ? "Copied" : "Copy";
  }
}

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startShipSheet(root, connection) {
  const given = /** @type {ShipGiven} */ (dataOf(root, "given"));
  const sheet = new ShipSheet(root, connection, given);
  watchControls(sheet, {
    pressed: (button) => pressed(sheet, button),
    files: { game: { limit: given.largest_save, opened: (file) => /** @type {const} */ ({ do: "open", file }) } },
  });
  sheet.frame.part("problems").addEventListener("click", ({ target }) => {
    if (closest(target, "summary")) sheet.look({ folded: !sheet.state.view.folded });
  });

  const isGuided = address.query.has("guide");
  if (isGuided) {
    address.query.delete("guide");
    address.updateNow();
    sheet.setView({});
  } else if (!("ship" in sheet.state.view)) sheet.look({ ship: chosenShip()?.id ?? "" });
  sheet.start(sheet.game.save.text !== null || Boolean(sheet.state.view.designing));
  if (isGuided) sheet.add({ action: { do: "example", example: "raider", guided: true }, label: "Guide me through a first turn" });
}
