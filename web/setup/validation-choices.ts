import { html, nothing } from "lit";
import type { Description, Problem } from "../../wasm/src";
import { plural, rowOrder } from "../../wasm/src/presentation";
import { alert, type Choice, type Content, picker } from "../controls/basics";
import { fileButton } from "../controls/file-picker";
import type { InputFile } from "../state/input-file";
import { withTime } from "../state/roles";
import type { Session } from "../state/session";

const longestMenu = 200;

export function timePicker({ form, table }: InputFile, description: Description): Content {
  const { timeColumn, target } = description;
  const columns = table?.columns ?? [];
  const ofType = (wanted: string): string[] =>
    columns.filter(({ name, type }) => type === wanted && name !== target).map(({ name }) => name);
  const names = new Set([...ofType("date"), ...ofType("number")].slice(0, longestMenu));
  if (timeColumn !== undefined && timeColumn !== rowOrder) names.add(timeColumn);
  const choices: Choice[] = [["", "None"], ...[...names].map((name): Choice => [name, name])];
  if (!names.has(rowOrder)) choices.splice(1, 0, [rowOrder, "The order of the rows"]);
  return picker("Time order", choices, timeColumn ?? "", (name) =>
    form.replace(withTime(form.options, description, name || undefined)),
  );
}

/** The test file, or the way to add one. */
export function testFileChoice(session: Session, input: InputFile, { validation }: Description): Content {
  if (!session.configuration.views.has("input")) return nothing;
  if (!input.test) {
    return html`<div class="row test-file">
      ${fileButton("Add a test file", "small", ([file]) => input.testOn({ file }))}
      <span class="hint">To train on all of this file, and test on another.</span>
    </div>`;
  }
  const size = validation ? `: ${plural(validation.parts[0].testRows, "row")}` : "";
  return html`<div class="row test-file">
    <span>Tested on <b>${input.test.file.name}</b>${size}</span>
    <button class="quiet small" @click=${() => input.testOn(undefined)}>Remove the test file</button>
  </div>`;
}

export function testFileRefusal(input: InputFile, problem: Problem): Content {
  const { test } = input;
  if (!test || !problem.details?.forceable) return alert(problem);
  // The last line names the option that the button stands for.
  const message = problem.message.replace(/\n.*$/, "");
  return html`<div class="stack">
    ${alert({ ...problem, message })}
    <div class="row">
      <button @click=${() => input.testOn({ ...test, force: true })}>Test on it anyway</button>
    </div>
  </div>`;
}

/** Two files may be two data sets, or a training file and its test file. */
export function testPairOffer(session: Session): Content {
  const { inputs } = session;
  if (inputs.length !== 2 || inputs.some(({ test }) => test)) return nothing;
  const mark = (test: InputFile, training: InputFile): void => {
    session.remove(test);
    training.testOn({ file: test.file });
  };
  return html`<div class="row">
    <span class="hint">Is one the other's test set?</span>
    ${[1, 0].map(
      (at) =>
        html`<button class="small" @click=${() => mark(inputs[at], inputs[1 - at])}>
          Test on ${inputs[at].file.name}
        </button>`,
    )}
  </div>`;
}
