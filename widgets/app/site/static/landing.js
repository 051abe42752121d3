// A link that gives a calculator its inputs opens on that calculator's answer. The rule above it has other figures.
(() => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // After a reload or Back, the browser restores the reader's place. A step of the path starts with its rule.
  if (["reload", "back_forward"].includes(arrival?.type) || ["present", "step"].some((name) => links.params.has(name))) return;
  const anchor = document.getElementById(location.hash.slice(1));
  const linked = [...document.querySelectorAll("[data-panel=calculator], [data-example]")].filter(
    (each) => Object.keys(links.inputs(each.dataset.name ?? each.dataset.example)).length,
  );
  const calculator = linked.find((each) => !anchor || anchor.contains(each));
  if (!calculator) return;
  const holder = calculator.closest("[data-panel-of]");
  let landedAt;

  /** The calculator's top goes to the top of the screen, unless its inputs would then push the answer off the bottom. */
  function land() {
    (holder.closest(".fold") ?? holder).scrollIntoView();
    const { bottom } = holder.querySelector(".status").getBoundingClientRect();
    const clear = Math.min(innerHeight, document.querySelector(".notices").getBoundingClientRect().top);
    scrollBy(0, Math.max(0, bottom - clear + 8));
    landedAt = scrollY;
    // The browser makes its own jump to the anchor, perhaps later. This makes it land here too.
    const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    anchor?.style.setProperty("scroll-margin-top", `${anchor.getBoundingClientRect().top - padding}px`);
  }

  // The answer may arrive later and be longer, or a notice may cover it. Once the reader has taken over, nothing moves.
  const sizes = new ResizeObserver(() => Math.abs(scrollY - landedAt) < 2 && land());
  function letGo() {
    sizes.disconnect();
    anchor?.style.removeProperty("scroll-margin-top");
  }

  land();
  for (const each of [holder, document.querySelector(".notices")]) sizes.observe(each);
  for (const type of ["pointerdown", "click", "keydown", "input"]) addEventListener(type, letGo, { once: true, capture: true });
})();
