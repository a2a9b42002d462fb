// For scripts/lint-browsers. Formatting and all other lints are Deno's.
import css from "@eslint/css";
import scriptRules from "./scripts.js";
import styleRule from "./styles.js";

export default [
  { ignores: [".venv/", "dist/", "scripts/", "tests/**/*", "!tests/too_new/", "!tests/too_new/*"] },
  // So each line of tests/too_new/ fails the lint if it is no longer caught.
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css, browsers: { rules: { css: styleRule } } },
    rules: { "browsers/css": "error" },
  },
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2022 }, rules: scriptRules },
];
