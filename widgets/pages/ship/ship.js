// The ship sheet's own buttons, and how it starts. sheet.js makes their taps.
/** @import { ShipGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Button } from "../journal/controls.js" */
import * as address from "../../static/scripts/address.js";
import { dataOf, findAs } from "../../static/scripts/dom.js";
import { labelOf, watchControls } from "../journal/controls.js";
import { download } from "../journal/files.js";
import { chosenShip } from "./chosen.js";
import { takeHandedOver } from "./handing_over.js";
import { shipSummary } from "./hangar.js";
import { ShipSheet } from "./sheet.js";

/**
 * @param {ShipSheet} sheet
 * @param {Button} button
 */
function pressed(sheet, button) {
  const { do: action, design, guided } = button.dataset;
  const { frame, game } = sheet;
  const label = labelOf(button);
  sheet.pressedOnSheet(button);

  switch (action) {
    case "example": return sheet.add({ action: { do: action, example: design ?? "", guided: guided !== undefined }, label });
    case "new": case "again": case "duplicate": case "link": case "remove": case "print": case "text":
      return sheet.add({ action: { do: action }, label });
    case "download": return download(shipSummary(game.save.text).name, game.save.text ?? "");
    case "copy":
      findAs(HTMLTextAreaElement, frame.dialog("text"), "textarea").select();
      button.textContent = document.execCommand("copy") ? "Copied" : "Copy";
  }
}

/**
 * @param {ShipSheet} sheet
 * @param {URLSearchParams} link
 */
function openLink(sheet, link) {
  const at = link.has("at") ? Number(link.get("at")) : undefined;
  sheet.add({ action: { do: "copy", code: link.get("copy") ?? "", at }, label: "Open the link’s ship" });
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
  sheet.watchFolding();

  const link = new URLSearchParams(address.query);
  const isGuided = link.has("guide");
  const isCopy = link.has("copy");
  if (isGuided || isCopy) {
    ["guide", "copy", "at"].forEach((name) => address.query.delete(name)); // or a reload would add the ship again
    address.updateNow();
    sheet.setView({});
  } else if (!("ship" in sheet.state.view)) sheet.changeView({ ship: chosenShip()?.id ?? "" });
  sheet.start(sheet.game.save.text !== null || Boolean(sheet.state.view.designing));
  if (isCopy) openLink(sheet, link);
  else if (isGuided) sheet.add({ action: { do: "example", example: "raider", guided: true }, label: "Guide me through a first turn" });
  takeHandedOver(root, (handed) => openLink(sheet, handed));
}
