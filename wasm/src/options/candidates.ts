import { catalogue } from "../catalogue";
import type { Settings } from "./schema";

/** A method with a kernel: one row of the results. */
export interface Candidate {
  key: string;
  method: string;
  kernel: string;
}

export function candidatesOf({
  methods,
  kernel: kernels,
}: Pick<Settings, "methods" | "kernel">): Candidate[] {
  return methods.flatMap((method) =>
    kernels.map((kernel) => ({ key: kernels.length > 1 ? `${method}/${kernel}` : method, method, kernel })),
  );
}

export const kernelParameters = ["gamma", "degree", "coef0"] as const;

/** The default grid of one parameter of a kernel. It is empty when the kernel has no such parameter. */
export function defaultGrid(kernel: string, parameter: (typeof kernelParameters)[number]): number[] {
  return catalogue.kernels.find(({ name }) => name === kernel)?.[parameter] ?? [];
}

/** What a method searches in place of, or as, the cost. */
export function costOf(method: string): "c" | "nu" {
  return method === "oneclass" ? "nu" : "c";
}
