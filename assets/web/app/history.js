// The address, and an entry in the browser's history for each of the app's steps back.

/**
 * @typedef {object} Entry
 * @property {number} link The same for all the entries that follow from one opened link.
 * @property {number} depth
 */

/** @type {Entry} */
let entry;
let wantedDepth = 0;
let shown = fragment();
/** The page is going back by itself, because the app has closed a screen. */
let isUnwinding = false;

/**
 * @param {(kind: "fragment" | "back", text: string) => void} tell
 * @returns {void}
 */
export function followHistory(tell) {
  adoptEntry();
  addEventListener("popstate", () => {
    const [before, wasUnwinding] = [entry, isUnwinding];
    isUnwinding = false;
    adoptEntry();
    if (entry.link !== before.link) {
      shown = fragment();
      return tell("fragment", shown);
    }
    // The game may have moved on since this entry was made.
    setFragment(shown);
    if (wasUnwinding || entry.depth > before.depth) setDepth(wantedDepth);
    else tell("back", String(entry.depth));
  });
}

/** @returns {void} */
function adoptEntry() {
  entry = history.state ?? { link: Math.random(), depth: 0 };
  allowingRefusal(() => history.replaceState(entry, ""));
}

/** @returns {string} */
export function fragment() {
  return location.hash.slice(1);
}

/**
 * @param {string} text
 * @returns {void}
 */
export function setFragment(text) {
  const address = new URL(location.href);
  address.hash = shown = text;
  allowingRefusal(() => history.replaceState(entry, "", address));
}

/**
 * @param {number} depth
 * @returns {void}
 */
export function setDepth(depth) {
  wantedDepth = depth;
  if (isUnwinding) return;
  allowingRefusal(() => {
    while (entry.depth < depth) {
      const next = { ...entry, depth: entry.depth + 1 };
      history.pushState(next, "");
      entry = next;
    }
  });
  isUnwinding = entry.depth > depth;
  if (isUnwinding) history.go(depth - entry.depth);
}

/**
 * @param {() => void} change
 * @returns {void}
 */
function allowingRefusal(change) {
  try {
    change();
  } catch {
    // Safari refuses more than a few a second. The next change catches up.
  }
}
