import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { inlineWasm } from "./wasm/tools/vite-plugins.ts";

export default defineConfig({
  plugins: [inlineWasm()],
  test: {
    include: ["tests/**/*.test.ts"],
    // The default would leave one of two cores idle.
    maxWorkers: Math.min(4, availableParallelism()),
    // These only end a hang. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // The built package runs as Node would run it.
    server: { deps: { external: [/\/lib\/node\//], inline: ["chardetng-wasm"] } },
  },
});
