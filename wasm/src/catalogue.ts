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

export interface Catalogue {
  methods: MethodEntry[];
  kernels: KernelEntry[];
  /** Those that the search can optimise. */
  metrics: string[];
  /** How many of a category's levels become features. */
  mostLevels: number;
}

/** What the core offers. */
export const catalogue: Catalogue = generated;
