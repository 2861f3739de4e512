import { html, nothing } from "lit";
import type { Content } from "../controls/basics";
import type { ModelBench } from "../state/model-bench";
import type { Outcome } from "../state/outcome";
import type { Session } from "../state/session";

/** As in the option's schema. */
const mostVectors = 5000;

/** Offered for a kernel model whose training table is at hand. */
export function fewerVectorsView(session: Session, outcome: Outcome, { model, source }: ModelBench): Content {
  const full = model.reduction?.before ?? model.tuning.reduce((sum, stage) => sum + stage.supportVectors, 0);
  if (!source || full < 2) return nothing;
  const cost = model.notes.find(({ code }) => code === "fewer-vectors");
  const submit = (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const vectors = Number(new FormData(event.target as HTMLFormElement).get("vectors"));
    return session.train(outcome, { ...source, options: { ...source.options, vectors } }, model);
  };
  return html`<details class="no-print">
    <summary>Make it smaller and faster</summary>
    <form class="stack" @submit=${submit}>
      <p class="hint">
        Trains it again, merges its support vectors, and measures on held-out rows what that costs.
      </p>
      <div class="row">
        <label for="vectors">Vectors to keep</label>
        <input
          id="vectors"
          name="vectors"
          type="number"
          required
          min="1"
          max=${Math.min(full - 1, mostVectors)}
          value=${Math.min(Math.ceil(full / 10), mostVectors)}
        />
        <button ?disabled=${outcome.training?.running}>Train the smaller model</button>
      </div>
      <p role="status">${outcome.training?.running ? "Training…" : cost?.message}</p>
    </form>
  </details>`;
}
