import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Description, Options } from "../../wasm/src";
import { plural } from "../../wasm/src/presentation";
import { type Choice, choiceOptions, type Content, valueOf } from "../controls/basics";
import type { InputFile } from "../state/input-file";

/** `joined` labels make one class: the class to find, if there is one. */
type Fate = "kept" | "joined" | "dropped";

const mostLabels = 200;

const everyClass: Choice<Fate>[] = [
  ["kept", "Its own class"],
  ["joined", "Merged"],
  ["dropped", "Left out"],
];
const oneAgainstRest: Choice<Fate>[] = [
  ["kept", "Among the rest"],
  ["joined", "Class to find"],
  ["dropped", "Left out"],
];

/** An attribute may spell a label in another case, or name several as "a+b". */
function names(entries: (string | number | undefined)[] = [], label: string, labels: string[]): boolean {
  return entries
    .flatMap((entry) =>
      entry === undefined
        ? []
        : labels.includes(String(entry))
          ? [String(entry)]
          : String(entry).split(/[+,]/),
    )
    .some((entry) => entry.trim().toLowerCase() === label.trim().toLowerCase());
}

function fatesOf({ positive, mergeClasses, dropClasses }: Options, labels: string[]): Fate[] {
  const merged = labels.filter((label) => names(mergeClasses, label, labels));
  const sought = labels.filter((label) => names([positive], label, labels));
  const withMerged = positive === undefined || sought.some((label) => merged.includes(label));
  const joined = withMerged ? [...sought, ...merged] : sought;
  return labels.map((label) =>
    names(dropClasses, label, labels) ? "dropped" : joined.includes(label) ? "joined" : "kept",
  );
}

function withFates(options: Options, labels: string[], fates: Fate[]): Options {
  const [joined, dropped] = ["joined", "dropped"].map((fate) => labels.filter((_, at) => fates[at] === fate));
  const seeking = options.positive !== undefined;
  return {
    ...options,
    // Any member stands for the merged class.
    positive: seeking ? joined.at(0) : undefined,
    mergeClasses: joined.length > (seeking ? 1 : 0) ? joined : undefined,
    dropClasses: dropped.length > 0 ? dropped : undefined,
  };
}

/** What becomes of each of the class column's labels. */
export function classEditor({ form }: InputFile, description: Description): Content {
  const labels = description.labels.map(({ label }) => label);
  if (labels.length < 3 || labels.length > mostLabels) return nothing;
  const { positive, mergeClasses, dropClasses } = form.options;
  const fates = fatesOf(form.options, labels);
  const control = (label: string, at: number): TemplateResult => {
    // The options may have changed since this was drawn.
    const pick = (event: Event): void =>
      form.replace(
        withFates(form.options, labels, fatesOf(form.options, labels).with(at, valueOf(event) as Fate)),
      );
    return html`<div class="field">
      <label class="label" for="fate-${at}">
        ${label} <span class="hint">${plural(description.labels[at].count, "row")}</span>
      </label>
      <select id="fate-${at}" class="small" aria-label="Use of class ${label}" @change=${pick}>
        ${choiceOptions(positive === undefined ? everyClass : oneAgainstRest, fates[at])}
      </select>
    </div>`;
  };
  const hint =
    positive === undefined
      ? "The merged labels become one class. To set several labels against the rest, first choose one as the class to find."
      : "Several labels can make up the class to find.";
  return html`<details ?open=${(mergeClasses ?? dropClasses) !== undefined || noChange}>
    <summary>Merge or leave out classes</summary>
    <div class="stack">
      <p class="hint">${hint}</p>
      <div class="fields fates">${labels.map(control)}</div>
    </div>
  </details>`;
}
