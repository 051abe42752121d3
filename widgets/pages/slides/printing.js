// A lesson's plan or its handout, on paper, with a QR code.
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { OpenLesson } from "./open_lesson.js" */
import { isRefusal } from "../../static/scripts/connection.js";
import { element, find } from "../../static/scripts/dom.js";
import { codeFigure, codeFor } from "../../static/scripts/qr.js";
import { site } from "../../static/scripts/site.js";
import { printAlone } from "../journal/files.js";
import { pathTo, practicePath } from "./paths.js";

/**
 * @param {OpenLesson} current
 * @param {Connection} connection
 * @param {"plan" | "handout"} which
 */
export async function printLesson(current, connection, which) {
  const route = current.routeForLink(1, ""); // taken first, since the reader may open another lesson meanwhile
  const drawn = await current.draw(current.text() ?? "", true);
  if (isRefusal(drawn)) return;
  const sheet = element("div", { innerHTML: drawn[which] });
  if (site) {
    if (route.from === "copy") route.name = which === "plan" ? drawn.code : drawn.pupils_code;
    let code = await codeFor(connection, pathTo(route));
    let caption = "These slides on a screen";
    if (!code.svg) { // a long lesson does not fit in a code
      code = await codeFor(connection, practicePath(drawn));
      caption = "Practice these rules";
    }
    if (code.svg) find(sheet, ".its-code").append(codeFigure(code, caption));
  }
  printAlone(sheet.innerHTML);
}
