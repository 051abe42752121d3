// Inputs are in the address, and games and taps in storage, so a reload brings all back. Where storage fails, it would not.

/** @type {(() => boolean)[]} */
const holds = [];

/** @param {() => boolean} wouldLoseWork */
export function holdReload(wouldLoseWork) {
  holds.push(wouldLoseWork);
}

export const isSafeToReload = () => !holds.some((wouldLoseWork) => wouldLoseWork());
