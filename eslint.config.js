import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["shell/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/**"], languageOptions: { globals: globals.serviceworker } },
  {
    // These run in Node, and pass functions into the page.
    files: ["scripts/**", "tests/**", "bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
