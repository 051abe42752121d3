// Where the script starts in JupyterLab and plain Voila. Each widget's loader.js then attaches its panel.
import { startPanels } from "../pages/panels.js";

startPanels();
