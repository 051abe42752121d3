import js from "@eslint/js";
import typescript from "typescript-eslint";

const UNSAFE = ["argument", "assignment", "call", "member-access", "return"].map((use) => [`@typescript-eslint/no-unsafe-${use}`, "error"]);

export default [
  { ignores: [".venv/", "site/", "widgets/static/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }], "no-var": "error" } },
  // TypeScript reports an undefined name in the book's scripts. A test's fails that test.
  { files: ["**/*.js"], rules: { "no-undef": "off" } },
  {
    // These catch an `any` wherever it comes from, even from TypeScript's own declarations.
    files: ["widgets/**/*.{js,mjs}"],
    languageOptions: { parser: typescript.parser, parserOptions: { project: ["tsconfig.json", "tsconfig.workers.json", "tsconfig.node.json"] } },
    linterOptions: { noInlineConfig: true },
    plugins: { "@typescript-eslint": typescript.plugin },
    rules: { ...Object.fromEntries(UNSAFE), "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }] },
  },
];
