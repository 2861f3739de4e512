import js from "@eslint/js";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import typescript from "typescript-eslint";
import { fromRoot } from "./wasm/tools/paths.mjs";

export default defineConfig(
  includeIgnoreFile(fromRoot(".gitignore")),
  js.configs.recommended,
  typescript.configs.strict,
  // The type checker knows the globals of browsers and Node; this rule does not.
  { rules: { "no-undef": "off" } },
  {
    files: ["wasm/**/*.ts", "web/**/*.ts", "*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  // Lit calls a template's listeners with the element as `this`.
  { files: ["web/**/*.ts"], rules: { "@typescript-eslint/unbound-method": "off" } },
);
