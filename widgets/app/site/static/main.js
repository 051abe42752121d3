// Where the script starts on the app's pages. early.js has run already, before the first paint.
import { panels, startPanels } from "../../../pages/panels.js";
import { startAddingRules } from "../../../pages/slides/adding.js";
import { startWorksheetCodes } from "../../../pages/teaching/worksheets.js";
import { site } from "../../../static/scripts/site.js";
import { setLatex } from "../../../static/transports/front_end.js";
import { useKernel } from "../../../static/transports/kernel.js";
import { useWorkerOrLookUp } from "../../../static/transports/worker.js";
import { startHeroes } from "./hero.js";
import { startHouseNotice } from "./house_notice.js";
import { landOnAnswer } from "./landing.js";
import { startLookUp } from "./look_up.js";
import { saveForOffline } from "./offline.js";
import { startPage } from "./page.js";
import { startPath } from "./path.js";
import { startPresenter } from "./presenter.js";
import { startSearchBoxes } from "./search_box.js";

if (!site) throw new Error("The page has no settings.");
const settings = site;

/** Saving the book would slow Python's start, so it waits. */
async function startExported() {
  const needsPython = settings.edition === "static" && settings.needsPython;
  if (!needsPython || (await useWorkerOrLookUp(settings))) await saveForOffline(settings);
}

startPanels();
startPage();
startHeroes();
startHouseNotice(settings);
landOnAnswer();
startLookUp();
startPath();
startAddingRules();
if (settings.edition !== "look-up" && settings.page !== "slides") startPresenter();
for (const { root, connection } of panels) if (root.dataset.name === "worksheet") startWorksheetCodes(root, connection);
startSearchBoxes(settings);
setLatex(settings, document);

if (settings.edition !== "served") startExported();
else if (settings.needsPython) useKernel(settings);
