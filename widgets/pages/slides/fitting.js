// Makes a slide as large as the screen can show whole.

/** A slide is laid out for this many pixels, and then zoomed. */
const WIDTH = 560;
const HEIGHT = 300;
const STEP = 0.95;
const SMALLEST = 0.5;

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
  while (overflows(screen) && !isOnPhone() && zoom > SMALLEST) {
    zoom *= STEP;
    slide.style.zoom = String(zoom);
  }
  screen.classList.remove("fitting");
}
