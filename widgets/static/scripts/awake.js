// Keeps the screen on during a game, where the browser allows it. Only a secure page can ask.

/** @type {{ isOn: boolean, isAsking: boolean, lock: WakeLockSentinel | null }} */
const state = { isOn: false, isAsking: false, lock: null };

function release() {
  state.lock?.release();
  state.lock = null;
}

async function acquire() {
  const isHeld = state.lock !== null && !state.lock.released;
  if (!state.isOn || isHeld || state.isAsking || document.hidden) return;
  state.isAsking = true;
  state.lock = await navigator.wakeLock.request("screen").catch(() => null); // a phone that is saving its battery refuses
  state.isAsking = false;
  if (!state.isOn) release();
}

/**
 * It may be told the same thing any number of times.
 * @param {boolean} isOn
 */
export function keepAwake(isOn) {
  if (!navigator.wakeLock) return;
  document.addEventListener("visibilitychange", acquire); // a hidden page loses its lock
  state.isOn = isOn;
  if (isOn) acquire();
  else release();
}
