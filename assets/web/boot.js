// Loads the app behind the curtain, and says plainly why if it cannot run.
// It is written into the page, since a script that fails to arrive cannot say so.
"use strict";

// Some hosts serve a folder's page without sending the browser on to the closing slash.
if (!/\/(index|[^/]*\.html)?$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}

addEventListener("DOMContentLoaded", () => {
  // scripts/build-web fills these in.
  const folder = new URL("@APP@/", location.href).href;
  const size = Number("@BYTES@");

  const element = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));

  /**
   * @param {string} words
   * @returns {void}
   */
  function fail(words) {
    element("trouble").textContent = words;
    element("curtain").hidden = element("retry").hidden = false;
    progress.hidden = true;
    element("retry").focus();
  }

  /** @returns {string | undefined} */
  function whatIsMissing() {
    if (location.protocol === "file:") {
      return "A browser will not run Hoard straight from a folder. Put the folder on any web host, or install the desktop app.";
    }
    if (typeof WebAssembly !== "object") {
      return "Hoard needs WebAssembly, which this browser lacks or has turned off.";
    }
    return undefined;
  }

  /**
   * Counts against the size that the build wrote down, since a host may compress the file.
   * @returns {Promise<ArrayBuffer>}
   */
  async function download() {
    const response = await fetch(`${folder}hoard_bg.wasm`);
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    progress.max = size;
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, controller) {
        progress.value += chunk.length;
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  }

  /** @returns {Promise<void>} */
  async function start() {
    /** @type {[ArrayBuffer, typeof import("./app/page.js"), { default: (wasm: object) => Promise<unknown> }]} */
    const [bytes, page, app] = await Promise.all([
      download(),
      import(`${folder}page.js`),
      import(`${folder}hoard.js`),
    ]);
    await app.default({ module_or_path: bytes });
    const failure = await page.running;
    if (failure?.includes("WebGL")) {
      return fail("Hoard draws with WebGL, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.");
    }
    if (failure !== undefined) return fail(`Hoard could not start: ${failure}`);
    element("curtain").hidden = true;
    element("table").focus();
    // Only now, so that it does not download the app a second time beside the page. Without one,
    // as on a plain http host, all works but starting offline.
    navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  }

  element("retry").addEventListener("click", () => location.reload());
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      fail("Hoard has met a fault and stopped. It saves after every move.");
    }
  });
  // A phone takes the graphics away from a page in the background, and eframe cannot rebuild them.
  element("table").addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    fail("The browser has paused Hoard’s graphics.");
  });
  element("table").addEventListener("webglcontextrestored", () => location.reload());

  const missing = whatIsMissing();
  if (missing) return fail(missing);
  start().catch((/** @type {Error} */ error) =>
    fail(
      error instanceof WebAssembly.CompileError
        ? "This browser is too old for Hoard, or the download was damaged."
        : `Hoard could not be loaded. Check the connection. (${error.message})`,
    ),
  );
});
