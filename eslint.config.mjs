import js from "@eslint/js";

export default [
  { ignores: [".venv/", "widgets/static/vendor/"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    ignores: ["widgets/static/loader.js"],
    languageOptions: { sourceType: "script" },
    // The scripts share their top-level names. TypeScript sees them together, and reports any that is undefined.
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["widgets/static/loader.js"], rules: { "no-undef": "off" } },
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }], "no-var": "error" } },
];
