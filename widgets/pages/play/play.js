// The Canisters companion's own buttons, and how it starts. companion.js makes their taps.
/** @import { PlayGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Button } from "../journal/controls.js" */
import { closest, dataOf } from "../../static/scripts/dom.js";
import { fieldsOf } from "../../static/scripts/json.js";
import { labelOf, watchControls } from "../journal/controls.js";
import { download, tooLarge } from "../journal/files.js";
import { Companion } from "./companion.js";

/**
 * The hex nearest a tap on the whole map, near enough to aim the close-up.
 * @param {SVGSVGElement} map
 * @param {MouseEvent} click
 */
function hexAt(map, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
  return `${Math.round(x / 30)},${Math.round((y - 8) / 34)}`;
}

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startCompanion(root, connection) {
  const given = /** @type {PlayGiven} */ (dataOf(root, "given"));
  const companion = new Companion(root, connection, given);
  const { setUp, state } = companion;

  /** @param {string} label */
  function usePasted(label) {
    const text = companion.game.typed.in("fleet-list")?.pasted ?? "";
    const refusal = tooLarge("fleet list", text.length, given.largest_fleet_list);
    if (refusal) companion.frame.say(refusal);
    else companion.add({ action: { do: "fleet", list: { text } }, label });
  }

  /** @type {(button: Button, click: MouseEvent) => void} */
  function pressed(button, click) {
    const { do: action, clock, hex, player = "", removeRow, ship, example } = button.dataset;
    const label = labelOf(button);
    const move = closest(button, "[data-move]");
    if (clock) companion.add({ action: { do: "clock", step: clock }, label, repeats: true });
    else if (hex && move) companion.add({ action: { do: "play", event: { ...fieldsOf(dataOf(move, "move")), hex } }, label: `Move to ${hex}` });
    else if (button instanceof SVGSVGElement && state.screen === "game") companion.add({ action: { do: "show", changes: { at: hexAt(button, click) } } });
    else if (removeRow && state.screen === "setup") setUp.removeShip(removeRow);
    else companion.pressedOnSheet(button);

    switch (action) {
      case "roll": return companion.add({ action: { do: action, roll: state.facts?.roll ?? "" }, label });
      case "start": return companion.add({ action: { do: action, draft: setUp.fields }, label });
      case "example": return companion.add({ action: { do: action, example }, label });
      case "print": return companion.add({ action: { do: action }, label });
      case "new": case "resume": return companion.add({ action: { do: "show", changes: { settingUp: action === "new" } } });
      case "paste": return usePasted(label);
      case "add": return setUp.addShip(player);
      case "join": return companion.add({ action: { do: action, player: Number(closest(button, "[data-player]")?.dataset.player), ship, example }, label });
      case "download": return download("canisters", companion.game.save.text ?? "");
    }
  }

  watchControls(companion, {
    pressed,
    /** The players' own dice answer only the roll that was being asked for. */
    played(tap, control) {
      const isRoll = control.closest(".dice-wanted") && !control.closest("details");
      companion.add(isRoll ? { ...tap, action: { do: "roll", roll: state.facts?.roll ?? "", play: tap.action } } : tap);
    },
    files: {
      game: { limit: given.largest_save, opened: (file) => /** @type {const} */ ({ do: "open", file }) },
      fleet: { limit: given.largest_fleet_list, opened: (file) => /** @type {const} */ ({ do: "fleet", list: { file } }) },
    },
  });
  companion.watchFolding();
  companion.start(companion.game.save.text !== null || companion.game.typed.in("setup") !== null);
}
