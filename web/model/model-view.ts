import { html, nothing, type TemplateResult } from "lit";
import { exportOnnx, modelPrivacyNote } from "../../wasm/src";
import { containsRows, modelParts, plural, quoted } from "../../wasm/src/presentation";
import { alert, type Content, isWarning, noteList } from "../controls/basics";
import { charts } from "../controls/lazy-parts";
import { progressView } from "../controls/progress";
import { download, fileName } from "../export/download";
import type { ModelBench } from "../state/model-bench";
import type { Session } from "../state/session";
import { operatingPointView } from "./operating-point";
import { scoringView } from "./scoring";

function save(session: Session, bench: ModelBench): void {
  const { model } = bench;
  const file = new Blob([JSON.stringify(model)], { type: "application/json" });
  download(file, fileName([model.name, model.method, "model"], "json"));
  session.choose(bench, { savedThreshold: model.threshold });
}

async function saveOnnx({ model, exporting }: ModelBench): Promise<void> {
  const bytes = await exporting.run(() => exportOnnx(model));
  if (bytes) download(new Blob([bytes]), fileName([model.name, model.method, "model"], "onnx"));
}

function summary(session: Session, bench: ModelBench): TemplateResult {
  const { rows, columns, target, notes } = bench.model;
  const isPrivate = containsRows(bench.model);
  return html`<div class="stack">
    <div class="panel section-head">
      <div>
        <h3 tabindex="-1" data-lead>${bench.title}</h3>
        <p>
          Predicts ${quoted(target.name)} from ${plural(columns.length, "column")}, with
          ${modelParts(bench.model)}. It learned from ${plural(rows, "row")}.
        </p>
        <p class="hint" id="model-privacy" ?hidden=${!isPrivate}>${isPrivate ? modelPrivacyNote : ""}</p>
      </div>
      <div class="row no-print">
        <button class="primary" aria-describedby="model-privacy" @click=${() => save(session, bench)}>
          Save the model
        </button>
        <button
          aria-describedby="model-privacy"
          title="To score rows in Python, Java or C#"
          @click=${() => saveOnnx(bench)}
        >
          Export as ONNX
        </button>
      </div>
    </div>
    ${alert(bench.exporting.problem)}
    ${
      notes.length > 0
        ? html`<details ?open=${notes.some(isWarning)}>
            <summary>Notes on its training</summary>
            ${noteList(notes)}
          </details>`
        : nothing
    }
  </div>`;
}

function importanceView(bench: ModelBench): Content {
  const { source, importances, explaining } = bench;
  if (!source) return nothing;
  if (importances) return charts({ kind: "importance", columns: importances, subject: bench.title });
  return html`<div class="stack">
    <div>
      <h3>Which columns matter?</h3>
      <p class="hint">
        Shuffles each column in turn among held-out rows, and measures how much the AUC falls.
      </p>
    </div>
    ${alert(explaining.problem)}
    ${
      explaining.running
        ? progressView("Measuring importance", explaining)
        : html`<div><button @click=${() => bench.explain(source)}>Measure importance</button></div>`
    }
  </div>`;
}

export function modelView(session: Session, bench: ModelBench): Content {
  const { model } = bench;
  const parts = [operatingPointView(bench, model), scoringView(session, bench, model)];
  // A saved model is opened to be used, so scoring comes first.
  return html`<div class="sections">
    ${summary(session, bench)} ${bench.source ? parts : parts.reverse()} ${importanceView(bench)}
  </div>`;
}
