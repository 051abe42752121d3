import * as address from "../../../static/scripts/address.js";
import { find, findAll } from "../../../static/scripts/dom.js";

/** After a reload or Back, the browser restores the reader's place. */
export function isReturn() {
  const [arrival] = performance.getEntriesByType("navigation");
  return arrival instanceof PerformanceNavigationTiming && ["reload", "back_forward"].includes(arrival.type);
}

/** A link that gives a calculator its inputs opens on that calculator's answer. The rule above it has other figures. */
export function landOnAnswer() {
  if (isReturn() || ["present", "step"].some((name) => address.query.has(name))) return;
  const anchor = document.getElementById(location.hash.slice(1));
  const linked = findAll(document, "[data-panel=calculator], [data-example]").filter(({ dataset }) => address.hasInputs(dataset.name ?? dataset.example ?? ""));
  const holder = linked.find((each) => !anchor || anchor.contains(each))?.closest("[data-panel-of]");
  if (!holder) return;
  const notices = find(document, ".notices");
  let landedAt = 0;

  /** The calculator's top goes to the top of the screen, unless its inputs would then push the answer off the bottom. */
  const land = () => {
    (holder.closest(".fold") ?? holder).scrollIntoView();
    const { bottom } = find(holder, ".status").getBoundingClientRect();
    scrollBy(0, Math.max(0, bottom - Math.min(innerHeight, notices.getBoundingClientRect().top) + 8));
    landedAt = scrollY;
    // The browser makes its own jump to the anchor, perhaps later. This makes it land here too.
    const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    anchor?.style.setProperty("scroll-margin-top", `${anchor.getBoundingClientRect().top - padding}px`);
  };

  // The answer may arrive later and be longer, or a notice may cover it. Once the reader has taken over, nothing moves.
  const sizes = new ResizeObserver(() => {
    if (Math.abs(scrollY - landedAt) < 2) land();
  });
  function stopFollowing() {
    sizes.disconnect();
    anchor?.style.removeProperty("scroll-margin-top");
  }

  land();
  for (const each of [holder, notices]) sizes.observe(each);
  for (const type of ["pointerdown", "click", "keydown", "input"]) addEventListener(type, stopFollowing, { once: true, capture: true });
}
