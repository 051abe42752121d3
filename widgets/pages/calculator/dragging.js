import { closest } from "../../static/scripts/dom.js";

/**
 * A button with data-drag can be dragged onto its figure's drop zone, which presses it. A tap or Enter does the same.
 * @param {PointerEvent} down
 */
export function dragToken(down) {
  const token = closest(down.target, ".rb button[data-drag][data-offer]");
  const zone = token?.closest("figure")?.querySelector("[data-drop]");
  if (!(token instanceof HTMLElement) || !zone) return;
  const isOver = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, right, top, bottom } = zone.getBoundingClientRect();
    return clientX > left && clientX < right && clientY > top - 12 && clientY < bottom + 12;
  };
  let isDragged = false;
  token.setPointerCapture(down.pointerId);
  token.onpointermove = (move) => {
    const [across, downward] = [move.clientX - down.clientX, move.clientY - down.clientY];
    if (Math.hypot(across, downward) > 8) isDragged = true;
    if (isDragged) token.style.translate = `${across}px ${downward}px`;
    zone.classList.toggle("over", isOver(move));
  };
  token.onpointerup = token.onpointercancel = (up) => {
    token.onpointermove = token.onpointerup = token.onpointercancel = null;
    token.style.translate = "";
    zone.classList.remove("over");
    if (!isDragged) return;
    if (up.type === "pointerup" && isOver(up)) token.click();
    // A mouse sends a click after a drag, and a finger does not.
    token.onclick = (click) => click.stopPropagation();
    setTimeout(() => (token.onclick = null));
  };
}
