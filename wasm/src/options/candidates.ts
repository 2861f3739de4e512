import { type Axis, catalogue } from "../catalogue";
import type { Settings } from "./schema";

/** A method with a kernel: one row of the results. */
export interface Candidate {
  key: string;
  method: string;
  kernel: string;
}

/** The kernel of a method that takes none. Such a method runs once, however many kernels are asked for. */
export const noKernel = "none";

export function candidatesOf({
  methods,
  kernel: kernels,
}: Pick<Settings, "methods" | "kernel">): Candidate[] {
  return methods.flatMap((method) =>
    catalogue.methods.find(({ name }) => name === method)?.takesKernel === false
      ? { key: method, method, kernel: noKernel }
      : kernels.map((kernel) => ({
          key: kernels.length > 1 ? `${method}/${kernel}` : method,
          method,
          kernel,
        })),
  );
}

/** What a candidate searches by default: the method's own axes, then its kernel's. */
export function axesOf({ method, kernel }: Omit<Candidate, "key">): Axis[] {
  const own = catalogue.methods.find(({ name }) => name === method);
  const kernelAxes = own?.takesKernel ? catalogue.kernels.find(({ name }) => name === kernel)?.axes : [];
  return [...(own?.axes ?? []), ...(kernelAxes ?? [])];
}

/** Before the data is seen, which may raise `auto`. */
export function leastRepeats({ repeats }: Pick<Settings, "repeats">): number {
  return repeats === "auto" ? 1 : repeats;
}

/** Tests among five or more methods lose the power that repeats win back. Past ten, they cost too much. */
export function mayRepeat(settings: Settings): boolean {
  const { length } = candidatesOf(settings);
  return settings.repeats === "auto" && length >= 5 && length <= 10;
}

/** How many fits the settings ask of a candidate, before any is skipped. */
export function fitCount(candidate: Omit<Candidate, "key">, settings: Settings): number {
  const asked = settings as Record<string, unknown>;
  return axesOf(candidate).reduce(
    (fits, { name, values }) =>
      fits * Math.max(1, (Array.isArray(asked[name]) ? asked[name] : values).length),
    settings.folds * leastRepeats(settings) * settings.innerFolds,
  );
}

export function foldTasks(
  { folds, repeats }: { folds: number; repeats: number },
  { method, kernel }: Candidate,
): (Omit<Candidate, "key"> & { repeat: number; fold: number })[] {
  return Array.from({ length: repeats * folds }, (_, index) => ({
    repeat: Math.floor(index / folds),
    fold: index % folds,
    method,
    kernel,
  }));
}
