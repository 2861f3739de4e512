import js from "@eslint/js";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import typescript from "typescript-eslint";
import { fromRoot } from "./wasm/tools/paths.mjs";

/** The folders of wasm/src, from the lowest up. */
const layers = "text read dataset options core saved report export model onnx pool worker api cli".split(" ");

function forbid(files, ...patterns) {
  return { files: [files], rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

const layerRules = layers.map((layer, height) => {
  const closed = [...layers.slice(height + 1), "index", "presentation"];
  const upward = {
    // `?worker` gives a script's address, and imports none of its code.
    regex: String.raw`^(\.\./)+(${closed.join("|")})(/[^?]*)?$|/web/`,
    message: `${layer}/ imports only from the folders below it.`,
  };
  const acrossThreads = {
    regex: String.raw`^\.\./worker/|/generated/core\.js$`,
    allowTypeImports: true,
    message: "Only a worker runs the core. Ask for an operation with Call.run.",
  };
  return forbid(`wasm/src/${layer}/**`, upward, ...(layer === "worker" ? [] : [acrossThreads]));
});

const pageRule = forbid("web/**/*.ts", {
  regex: "/wasm/(?!src(/presentation)?$)",
  message: "The page uses the library through wasm/src and wasm/src/presentation.",
});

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
  layerRules,
  pageRule,
  // Lit calls a template's listeners with the element as `this`.
  { files: ["web/**/*.ts"], rules: { "@typescript-eslint/unbound-method": "off" } },
);
