import { compare } from "kernel-smote";
import { expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";

test.each(["standard", "robust"])(
  "one outlier leaves blend level with weighted, under %s scaling",
  async (scaling) => {
    const options = { methods: ["blend", "weighted"], kernel: "linear", scaling };
    const { datasets } = await compare(fromRoot("tests/faults/numbers/one-outlier.csv"), options);
    const { blend, weighted } = datasets[0].methods;
    expect(weighted.gm.mean).toBeGreaterThan(0.75);
    expect(blend.gm.mean).toBeGreaterThan(weighted.gm.mean - 0.05);
  },
);
