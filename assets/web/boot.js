// Loads the app behind the curtain, and says plainly why if it cannot run.
// It is written into the page, since a script that fails to arrive cannot say so.
"use strict";

// Some hosts serve a folder's page without sending the browser on to the closing slash.
if (!/\/(index|[^/]*\.html)?$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}

addEventListener("DOMContentLoaded", () => {
  // scripts/build-web fills these in, and the messages of assets/text/en/page.ftl below.
  const folder = new URL("@APP@/", location.href).href;
  const size = Number("@BYTES@");

  const withDetails = (/** @type {string} */ message, /** @type {string} */ details) =>
    message.replace("{ $details }", () => details);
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
      return "@page-from-folder@";
    }
    if (typeof WebAssembly !== "object") {
      return "@page-no-webassembly@";
    }
    return undefined;
  }

  /**
   * Counts against the size that the build wrote down, since a host may compress the file.
   * @returns {Promise<ArrayBuffer>}
   */
  async function download() {
    const response = await fetch(`${folder}hoard_bg.wasm`);
    if (!response.ok || !response.body) throw new Error(withDetails("@page-host-answered@", `${response.status}`));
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
      return fail("@page-no-webgl@");
    }
    if (failure !== undefined) return fail(withDetails("@page-not-started@", failure));
    element("curtain").hidden = true;
    element("table").focus();
    // Only now, so that it does not download the app a second time beside the page. Without one,
    // as on a plain http host, all works but starting offline.
    navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  }

  element("retry").addEventListener("click", () => location.reload());
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      fail("@page-stopped@");
    }
  });
  // A phone takes the graphics away from a page in the background, and eframe cannot rebuild them.
  element("table").addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    fail("@page-paused@");
  });
  element("table").addEventListener("webglcontextrestored", () => location.reload());

  const missing = whatIsMissing();
  if (missing) return fail(missing);
  start().catch((/** @type {Error} */ error) =>
    fail(
      error instanceof WebAssembly.CompileError
        ? "@page-too-old@"
        : withDetails("@page-not-loaded@", error.message),
    ),
  );
});
