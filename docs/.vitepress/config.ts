import { cpSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitepress";
import { siteFolder } from "../../wasm/tools/paths.mjs";

const sections = {
  Use: {
    "first-comparison": "A first comparison",
    "reading-results": "Reading the results",
    input: "Input",
    validation: "Validation",
    methods: "Methods",
    models: "Models",
    "risk-model": "Example: a risk model",
    "review-queue": "Example: a review queue",
    handwriting: "Example: handwriting",
  },
  Integrate: {
    embedding: "Embedding",
    library: "Library",
    "command-line": "Command line",
    "report-format": "Report format",
    "model-format": "Model format",
  },
  Background: {
    statistics: "Statistics",
    results: "Results",
    performance: "Performance",
    architecture: "Architecture",
  },
};

export default defineConfig({
  title: "kernel-smote",
  description: "Which model finds your rare class best?",
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "kernel-smote" } } },
  themeConfig: {
    search: { provider: "local" },
    sidebar: Object.entries(sections).map(([text, pages]) => ({
      text,
      items: Object.entries(pages).map(([page, title]) => ({ text: title, link: `/${page}` })),
    })),
  },
  transformHead: ({ siteData }) => [
    ["script", { type: "module", src: `${siteData.base}kernel-smote/kernel-smote.js` }],
  ],
  buildEnd({ outDir }): void {
    cpSync(siteFolder, join(outDir, "kernel-smote"), { recursive: true });
  },
});
