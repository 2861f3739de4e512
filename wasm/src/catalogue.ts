import generated from "../generated/catalogue.json";

export interface MethodEntry {
  name: string;
  title: string;
  description: string;
}

/** A kernel with its default grids. An empty grid is a parameter that the kernel does not have. */
export interface KernelEntry extends MethodEntry {
  gamma: number[];
  degree: number[];
  coef0: number[];
}

/** What the core offers. `metrics` are those that the search can optimise. */
export const catalogue: { methods: MethodEntry[]; kernels: KernelEntry[]; metrics: string[] } = generated;
