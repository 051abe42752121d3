// What a reader sees within one element, in a form that does not depend on the page around it.
(root) => {
  const OURS = "#presenter, .notices, .turn, .anchor-link, figure:has(.js-plotly-plot) > figcaption";
  const isSeen = (each) => each.checkVisibility() && !each.closest(OURS);
  const all = (selector) => [...root.querySelectorAll(selector)].filter((each) => isSeen(each) && !each.closest(".rb.panel figure"));
  const text = (place) => {
    const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
    let found = "";
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      const isFolded = parent.matches("details:not([open])");
      if (isSeen(parent) && !isFolded && !parent.closest("mjx-container, .js-plotly-plot, .widget-readout")) found += walker.currentNode.data;
    }
    return found.replace(/\s/g, "");
  };
  const pixels = (image) => {
    if (!image.naturalWidth) return "broken";
    const canvas = Object.assign(document.createElement("canvas"), { width: image.naturalWidth, height: image.naturalHeight });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return [...canvas.toDataURL()].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % 1e9, 0);
  };
  const charts = all(".js-plotly-plot").map((plot) => ({
    title: (plot.closest("figure")?.querySelector("figcaption") ?? plot.querySelector(".gtitle"))?.textContent ?? "",
    traces: plot._fullData?.map(({ type, x, y, z }) => [type, ...[x, y, z].map(String)]),
    drawn: plot.querySelectorAll(".trace, .hm").length,
    labels: [...plot.querySelectorAll(".annotation-text, .xtitle, .ytitle")].map((each) => each.textContent),
    paper: plot._fullLayout?.paper_bgcolor,
  }));
  return {
    text: text(root),
    marked: all("b, strong, i:not([class]), em, sup, del, summary, li, td, code").map((each) => [each.tagName, text(each)]).filter(([, its]) => its),
    anchors: all(":is(h1, h2, h3):not(.panel *)").filter((each) => !each.querySelector("mjx-container")).map((each) => decodeURIComponent(each.id)),
    images: all("img, svg:has(> circle):not(.panel *)").map((each) => (each.tagName === "svg" || each.src.includes("svg+xml") ? "svg" : [pixels(each), each.width])),
    formulas: all("mjx-container").map((each) => each.querySelector("math").outerHTML),
    fonts: [...document.fonts].some((font) => font.family.startsWith("MJXTEX") && font.status === "loaded"),
    charts,
    controls: all("input, select, button, [role=slider], [role=tab]").filter((each) => !each.closest(".js-plotly-plot, .panel .buttons, .panel .title"))
      .map((each) => [each.type ?? each.role, each.type === "checkbox" ? each.checked : each.value ?? each.ariaValueNow]),
  };
};
