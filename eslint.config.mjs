import js from "@eslint/js";

const MODULES = ["widgets/static/loader.js", "widgets/static/transports/python.js"];

export default [
  { ignores: [".venv/", "site/", "widgets/static/vendor/"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    ignores: MODULES,
    languageOptions: { sourceType: "script" },
    // The scripts share their top-level names. TypeScript sees them together, and reports any that is undefined.
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: MODULES, rules: { "no-undef": "off" } },
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }], "no-var": "error" } },
];
