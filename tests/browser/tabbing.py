"""Going once around a page with the Tab key."""

# Notes each element that takes the focus, and what is wrong with how it shows.
WATCH_FOCUS = """() => {
  Object.assign(window, { reached: new Set(), faults: [], lapped: false, latest: null });
  // Coming back from the browser's own controls can repeat a focus, so only the first element ends the lap.
  addEventListener("focusin", (window.note ??= ({ target }) => {
    lapped ||= target === [...reached][0] && target !== latest;
    latest = target;
    reached.add(target);
  }));
  window.onkeyup = () => {
    const at = document.activeElement;
    if (at === document.body) return;
    const shown = getComputedStyle(at).opacity === "0" ? at.nextElementSibling : at;
    const box = shown.getClientRects()[0];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    const over = document.elementFromPoint(box.left + Math.min(box.width, 200) / 2, (top + bottom) / 2);
    if (getComputedStyle(shown).outlineStyle === "none") faults.push(`no outline: ${at.outerHTML.slice(0, 99)}`);
    if (!at.contains(over) && !shown.contains(over)) faults.push(`covered: ${at.outerHTML.slice(0, 99)}`);
  };
}"""
UNREACHED = """[...document.querySelectorAll("a[href], button, input, select, textarea, summary, [data-tip]")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !reached.has(each))
  .filter((each) => !each.matches(":disabled, [type=radio]:not(:checked), [data-nudge], [data-step]"))
  .map((each) => each.outerHTML.slice(0, 99))"""


def tab_through(page, key="Tab"):
    """Goes once around the page, and lists the faults."""
    page.evaluate(WATCH_FOCUS)
    for _ in range(100):
        for _ in range(10):
            page.keyboard.press(key)
        if page.evaluate("lapped"):
            break
    return page.evaluate("faults") + [f"unreached: {each}" for each in page.evaluate(UNREACHED)]
