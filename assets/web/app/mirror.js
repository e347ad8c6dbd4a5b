// Invisible elements that stand for what the canvas shows, and the live region that speaks for it.

/**
 * @typedef {object} Widget
 * @property {string} id
 * @property {string} role An ARIA role, or empty for plain text.
 * @property {string} name
 * @property {string | undefined} value
 * @property {number | undefined} least
 * @property {number | undefined} most
 * @property {boolean | undefined} on
 * @property {boolean} disabled
 * @property {boolean} live Its name is spoken when it appears or changes.
 * @property {boolean} focused
 * @property {[number, number, number, number]} place Left, top, width and height.
 */

const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const MOST_LINES = 12;

/** @type {Map<string, { widget: Widget, element: HTMLElement }>} */
let shown = new Map();

/**
 * @param {(id: string) => void} activate
 * @returns {void}
 */
export function onActivation(activate) {
  root.addEventListener("click", ({ target }) => {
    const id = target instanceof HTMLElement ? target.dataset["id"] : undefined;
    if (id) activate(id);
  });
}

/** @returns {boolean} */
export function firstControlHasFocus() {
  return [...shown.values()].find(({ widget }) => widget.role)?.widget.focused ?? false;
}

/**
 * Elements that stay are not moved or made anew, so that a screen reader keeps its place.
 * @param {Widget[]} widgets In reading order.
 * @returns {void}
 */
export function mirror(widgets) {
  const before = shown;
  shown = new Map();
  for (const widget of widgets) {
    const old = before.get(widget.id);
    const element = old?.element ?? document.createElement("div");
    if (JSON.stringify(widget) !== JSON.stringify(old?.widget)) describe(element, widget);
    if (isNews(widget, old?.widget)) say(spoken(widget));
    shown.set(widget.id, { widget, element });
  }
  for (const [id, { element }] of before) if (!shown.has(id)) element.remove();
  let next = root.firstChild;
  for (const { element } of shown.values()) {
    if (element === next) next = element.nextSibling;
    else root.insertBefore(element, next);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 * @returns {void}
 */
function describe(element, { id, role, name, value, least, most, on, disabled, place }) {
  const attributes = {
    "data-id": id,
    role: role || undefined,
    "aria-label": role ? name : undefined,
    "aria-disabled": role && disabled ? true : undefined,
    "aria-checked": role === "tab" ? undefined : on,
    "aria-selected": role === "tab" ? on : undefined,
    "aria-valuemin": least,
    "aria-valuemax": most,
    "aria-valuenow": role === "slider" ? value : undefined,
    "aria-valuetext": role === "slider" ? value : undefined,
  };
  for (const [key, setting] of Object.entries(attributes)) {
    if (setting === undefined) element.removeAttribute(key);
    else element.setAttribute(key, String(setting));
  }
  const text = role === "textbox" ? (value ?? "") : name;
  if (element.textContent !== text) element.textContent = text;
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * The browser's focus stays on the canvas, so the app's own is spoken instead.
 * @param {Widget} widget
 * @param {Widget | undefined} old
 * @returns {boolean}
 */
function isNews(widget, old) {
  const changed = !old || spoken(widget) !== spoken(old);
  return widget.focused ? changed || !old?.focused : widget.live && changed;
}

/**
 * @param {Widget} widget
 * @returns {string}
 */
function spoken({ role, name, value, on, disabled }) {
  if (!role) return name;
  const state = role === "switch" ? (on ? "on" : "off") : on && "selected";
  return [name, role, value, state, disabled && "unavailable"].filter(Boolean).join(", ");
}

/**
 * @param {string} words
 * @returns {void}
 */
function say(words) {
  live.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (live.childElementCount > MOST_LINES) live.firstChild?.remove();
}
