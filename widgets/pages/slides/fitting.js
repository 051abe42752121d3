// Makes a slide as large as the screen can show whole.

/** A slide is laid out for this many pixels, and then zoomed. */
const [WIDTH, HEIGHT] = [560, 300];
const [STEP, SMALLEST] = [0.95, 0.5];

/** On a phone a slide is read, not projected, so it keeps its size and scrolls. */
export const isOnPhone = () => matchMedia("(max-width: 720px), (max-height: 480px)").matches;

/** @param {HTMLElement} screen */
const overflows = (screen) => screen.scrollHeight > screen.clientHeight || screen.scrollWidth > screen.clientWidth
  || [...screen.querySelectorAll(".said, .pictured, .scroll")].some((part) => part.scrollWidth > part.clientWidth + 1);

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} slide
 */
export function fit(screen, slide) {
  let zoom = isOnPhone() ? 1 : Math.min(screen.clientWidth / WIDTH, screen.clientHeight / HEIGHT);
  screen.classList.add("fitting");
  slide.style.zoom = String(zoom);
  while (overflows(screen) && !isOnPhone() && zoom > SMALLEST) slide.style.zoom = String((zoom *= STEP));
  screen.classList.remove("fitting");
}
