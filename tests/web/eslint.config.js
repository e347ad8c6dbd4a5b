// Run from the top of the checkout, since the page's scripts lie outside this folder.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/web/boot.js", "assets/web/app/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["assets/web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
