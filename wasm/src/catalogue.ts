import generated from "../generated/catalogue.json";

export interface Entry {
  name: string;
  title: string;
  description: string;
}

/** A parameter that is searched, with its default values. With labels, it is a choice, and they name its values. */
export interface Axis {
  name: string;
  symbol: string;
  values: number[];
  labels: string[];
}

export interface MethodEntry extends Entry {
  /** The name of one of the catalogue's groups. */
  group: string;
  references: string[];
  solver: string;
  /** Whether it samples in feature space, and so heeds `dimensions`. */
  maps: boolean;
  /** Whether it has a form for the joint scheme, and whether `resample` can write its rows. */
  joint: boolean;
  samples: boolean;
  /** Among methods that cannot be told apart, the lowest is preferred. */
  complexity: number;
  takesKernel: boolean;
  byDefault: boolean;
  /** Its own, without a kernel's. */
  axes: Axis[];
}

/** A kernel with its default grids. An empty grid is a parameter that the kernel does not have. */
export interface KernelEntry extends Entry {
  gamma: number[];
  degree: number[];
  coef0: number[];
  axes: Axis[];
}

/** What the core offers. */
export const catalogue = {
  methods: generated.methods as MethodEntry[],
  groups: generated.groups,
  kernels: generated.kernels as KernelEntry[],
  /** Those that the search can optimise. */
  metrics: generated.metrics,
  defaults: generated.defaults,
  /** How many of a category's levels become features. */
  mostLevels: generated.mostLevels,
  /** Numbers that differ by no more than this share of their size differ only by rounding. */
  roundingShare: generated.roundingShare,
  /** The level of every test. */
  significance: generated.significance,
};

/** Whether a method is there to show if an SVM is worth having at all. */
export function isBaseline(method: string): boolean {
  return catalogue.methods.some(({ name, group }) => name === method && group === "baselines");
}
