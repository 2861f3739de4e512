import { html, nothing, type TemplateResult } from "lit";
import type { Description, Options, Problem } from "../../wasm/src";
import { listed, noGroup, plural, quoted } from "../../wasm/src/presentation";
import { type Choice, type Content, picker } from "../controls/basics";
import { inPageWords } from "../controls/page-words";
import type { InputFile } from "../state/input-file";
import { withClasses, withRole } from "../state/roles";
import { timePicker } from "./validation-choices";

/** A longer menu helps nobody. Any column can still be given any role from its own heading. */
const longestMenu = 200;
const mostSuggestions = 6;

function columnChoices({ columns }: Description, first: (string | undefined)[]): Choice[] {
  const names = new Set([...first, ...columns.map(({ name }) => name)].filter((name) => name !== undefined));
  return [...names].slice(0, longestMenu).map((name) => [name, name]);
}

function positivePicker({ form }: InputFile, { labels, classes, positive }: Description): Content {
  if (labels.length === 0) return nothing;
  const choices = labels.map(({ label }): Choice => [label, label]);
  if (positive !== undefined && !labels.some(({ label }) => label === positive))
    choices.push([positive, positive]);
  if (labels.length > 2 || classes.length === 0) choices.unshift(["", "Every class"]);
  return picker("Class to find", choices, positive ?? "", (label) =>
    form.replace({ ...form.options, positive: label || undefined }),
  );
}

function subgroupPicker({ form }: InputFile, { columns, target }: Description): Content {
  const chosen = String(form.options.subgroup ?? "");
  const choices = columns
    .filter(({ name, role }) => name !== target && (role === "category" || name === chosen))
    .slice(0, longestMenu)
    .map(({ name }): Choice => [name, name]);
  if (choices.length === 0) return nothing;
  return picker("Also score by", [["", "Nothing"], ...choices], chosen, (name) =>
    form.replace({ ...form.options, subgroup: name || undefined }),
  );
}

function undoButton({ form }: InputFile): Content {
  const { mergeClasses, dropClasses, blankClass, ...others } = form.options;
  if (!mergeClasses && !dropClasses && blankClass === undefined) return nothing;
  return html`<div>
    <button class="quiet small" @click=${() => form.replace(others)}>
      ${mergeClasses || dropClasses ? "Restore every class" : "Leave the blanks out"}
    </button>
  </div>`;
}

export function classPickers(input: InputFile, description: Description): TemplateResult {
  const { form } = input;
  const { target, group, candidates } = description;
  const targets = columnChoices(description, [target, ...candidates]);
  const groups = columnChoices(description, [group]).filter(([name]) => name !== target);
  return html`<div class="stack">
    <div class="fields">
      ${picker(
        "Class column",
        target === undefined ? [["", "Choose…"], ...targets] : targets,
        target ?? "",
        (name) => form.replace(withRole(form.options, description, name, "target")),
      )}
      ${positivePicker(input, description)}
      ${picker("Keep rows together by", [["", "Nothing"], ...groups], group ?? "", (name) =>
        form.replace(
          name ? withRole(form.options, description, name, "group") : { ...form.options, group: noGroup },
        ),
      )}
      ${timePicker(input, description)} ${subgroupPicker(input, description)}
    </div>
    ${undoButton(input)}
  </div>`;
}

export function classQuestion({ form }: InputFile, description: Description): TemplateResult {
  const choose = (name: string): void => form.replace(withRole(form.options, description, name, "target"));
  return html`<div class="notice stack">
    <div role="alert">
      <h3>Which column holds the class?</h3>
      <p>It is the one to predict, such as a diagnosis or a fault. This file does not make it plain.</p>
    </div>
    <div class="row">
      ${description.candidates
        .slice(0, mostSuggestions)
        .map((name) => html`<button @click=${() => choose(name)}>${name}</button>`)}
    </div>
  </div>`;
}

export function blankClassQuestion({ form }: InputFile, { details = {} }: Problem): TemplateResult {
  const { column, blanks, suggestion } = details as { column: string; blanks: number; suggestion: string };
  return html`<div class="notice stack">
    <div role="alert">
      <h3>Are the blanks the other class?</h3>
      <p>
        ${quoted(column)} has only one value, and is blank in ${plural(blanks, "row")}. If their class is
        unknown, choose another class column or add rows of another class.
      </p>
    </div>
    <div class="row">
      <button @click=${() => form.replace({ ...form.options, blankClass: suggestion })}>
        Count the blanks as ${quoted(suggestion)}
      </button>
    </div>
  </div>`;
}

export function smallClassChoice(
  { form }: InputFile,
  { classes, labels }: Description,
  problem: Problem,
): TemplateResult {
  const small = problem.details?.classes as string[];
  const others = classes.map(({ label }) => label).filter((label) => !small.includes(label));
  const button = (label: string, options: Options): TemplateResult =>
    html`<button @click=${() => form.replace(options)}>${label}</button>`;
  // A class that is no value of the column is the one merged earlier.
  const valuesOf = (name: string): (string | number)[] =>
    labels.some(({ label }) => label === name) ? [name] : (form.options.mergeClasses ?? []);
  const merged = (names: string[]): Options =>
    withClasses(form.options, "mergeClasses", names.flatMap(valuesOf));
  const dropped = withClasses(form.options, "dropClasses", small.flatMap(valuesOf));
  const targets: Choice[] = [["", "Choose…"], ...others.map((label): Choice => [label, label])];
  // Each remedy is offered only if it leaves two classes.
  return html`<div class="notice problem stack">
    <p role="alert">${inPageWords(problem.message)}</p>
    <div class="row remedies">
      ${others.length > 1 ? button(`Leave out ${listed(small)}`, dropped) : nothing}
      ${small.length > 1 && others.length > 0 ? button("Merge them into one class", merged(small)) : nothing}
      ${others.length > 1 ? picker("Or merge with", targets, "", (label) => form.replace(merged([...small, label]))) : nothing}
    </div>
  </div>`;
}
