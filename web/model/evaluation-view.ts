import { html, nothing, type TemplateResult } from "lit";
import { type Evaluation, evaluationTables } from "../../wasm/src";
import { type Choice, type Content, picker } from "../controls/basics";
import { charts } from "../controls/lazy-parts";
import { resultTable } from "../controls/result-table";
import { riskCharts } from "../results/risk-view";
import type { ModelBench } from "../state/model-bench";
import type { Session } from "../state/session";

function subgroupPicker({ model, reading }: ModelBench): Content {
  const choices = model.columns.flatMap(({ name, type }): Choice[] =>
    type === "category" ? [[name, name]] : [],
  );
  if (choices.length === 0) return nothing;
  return html`<div class="row no-print">
    ${picker("Also score by", [["", "Nothing"], ...choices], String(reading.options.subgroup ?? ""), (name) =>
      reading.replace({ ...reading.options, subgroup: name || undefined }),
    )}
  </div>`;
}

/** How the model did on a file that has the class column. */
export function evaluationView(
  session: Session,
  bench: ModelBench,
  file: File,
  evaluation: Evaluation,
): TemplateResult {
  const { method } = bench.model;
  const dataset = {
    name: file.name,
    folds: 1,
    curvesFrom: "probability",
    methods: { [method]: evaluation },
  } as const;
  const drawn = session.configuration.views.has("pictures") && evaluation.roc;
  return html`${evaluationTables(evaluation, method).map((table) => resultTable(table))}
  ${subgroupPicker(bench)}
  ${drawn ? [riskCharts(evaluation, `${file.name} ${method}`), charts({ kind: "roc", dataset }, { kind: "gain", dataset })] : nothing}`;
}
