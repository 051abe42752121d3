// The screen after a lesson's last slide: the questions that the room missed, and a worksheet on their rules.
/** @import { SlidesGiven } from "../../static/messages.js" */
/** @import { askedIn } from "./results.js" */
import { element } from "../../static/scripts/dom.js";
import { queryFor, written } from "../../static/scripts/links.js";
import { missedRules, worksheetOn } from "./results.js";

/** @type {(href: string, words: string, isFirst: boolean) => HTMLElement} */
const linkButton = (href, words, isFirst) => element("a", { href, target: "_blank", className: isFirst ? "button primary" : "button" }, words);

/** @param {ReturnType<typeof askedIn>} asked */
function resultTable(asked) {
  const head = element("tr", {}, ...["Question", "Right", ""].map((words) => element(words ? "th" : "td", {}, words)));
  const rows = asked.map(({ number, title, right, answered, isMissed }) => element(
    "tr",
    { className: isMissed ? "missed" : "" },
    element("th", { scope: "row" }, `${number}. ${title}`),
    element("td", {}, element("progress", { max: answered, value: right, ariaHidden: "true" }), ` ${right} of ${answered}`),
    element("td", {}, isMissed ? "Missed" : ""),
  ));
  return element("table", { className: "results" }, element("thead", {}, head), element("tbody", {}, ...rows));
}

/**
 * @param {ReturnType<typeof askedIn>} asked
 * @param {string} worksheet The address of the whole lesson's, if it has one.
 * @param {SlidesGiven} given
 */
export function lastSlide(asked, worksheet, given) {
  const missed = asked.filter((each) => each.isMissed).length;
  const rules = missedRules(asked);
  const verdict = asked.length === 1
    ? `The room ${missed ? "missed" : "did not miss"} the one question that it answered.`
    : `The room missed ${missed || "none"} of the ${asked.length} questions that it answered.`;
  const said = element("div", { className: "said" });
  if (asked.length) {
    said.append(element("p", { className: "words" }, verdict), resultTable(asked));
    said.append(element("p", { className: "based-on" }, "A question is missed if fewer than two in three had it right."));
  } else if (worksheet) said.append(element("p", { className: "words" }, "Its rules stick best with some practice."));
  const links = element("p", { className: "buttons" });
  const sheet = queryFor("worksheet", worksheetOn(rules, given));
  if (rules.length) links.append(linkButton(`teach.ipynb?${written(sheet)}#worksheet`, "A worksheet on the rules that were missed", true));
  if (worksheet) links.append(linkButton(worksheet, "A worksheet on the whole lesson", !rules.length));
  said.append(links);
  return [element("h2", {}, "That is the end of the lesson"), said];
}
