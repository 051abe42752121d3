// Inputs are in the address, and games and taps in storage, so a reload brings all back. Where storage fails, it would not.

/** @type {(() => boolean)[]} */
const checks = [];

/** @param {() => boolean} wouldLoseWork */
export function holdReload(wouldLoseWork) {
  checks.push(wouldLoseWork);
}

export const isSafeToReload = () => !checks.some((wouldLoseWork) => wouldLoseWork());

/** @param {() => unknown} restored Called when Back brings the page as it was left, with no reload. */
export function onPageRestored(restored) {
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) restored();
  });
}
