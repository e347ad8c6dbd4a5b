// Plays the samples that the app makes. The other half is src/sound/speaker/browser.rs.

/** In milliseconds. A sound that has waited this long no longer belongs to its move. */
const TOO_LATE = 1000;
/** In milliseconds. The device stays open between a move and the usual reply. */
const LINGER = 1000;

/** @type {AudioContext | undefined} */
let context;
let playing = 0;
let restTimer = 0;

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @returns {void}
 */
export function play(samples, rate) {
  // A browser allows no sound before the first press, and would complain in its console.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // The samples lie in the app's memory, which it is about to reuse.
  const copy = samples.slice();
  // Opening a device takes a while, so the frame is drawn first.
  setTimeout(async () => {
    playing++;
    clearTimeout(restTimer);
    await playToEnd(copy, rate).catch(() => {});
    if (--playing === 0) restTimer = setTimeout(() => context?.suspend().catch(() => {}), LINGER);
  });
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @returns {Promise<void>}
 */
async function playToEnd(samples, sampleRate) {
  context ??= new AudioContext();
  const asked = performance.now();
  await context.resume();
  if (performance.now() - asked > TOO_LATE) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  await new Promise((resolve) => (source.onended = resolve));
}
