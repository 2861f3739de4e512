import { html, nothing } from "lit";
import type { Content } from "../controls/basics";
import { leaveOutLabel } from "../setup/cautions";
import type { Outcome } from "../state/outcome";
import { withoutColumns } from "../state/roles";
import type { Session } from "../state/session";

/** Offers to compare again without the columns that the verdict doubts. */
export function leakOffer(session: Session, { inputs, report }: Outcome): Content {
  const doubted = inputs.flatMap((input) => {
    const { description } = input;
    const columns = description?.notes.flatMap((note) => note.columns ?? []) ?? [];
    return description && columns.length > 0 ? [{ input, description, columns }] : [];
  });
  if (doubted.length === 0 || session.comparing.running) return nothing;
  const compareAgain = (): void => {
    session.returnTo(inputs);
    for (const { input, description, columns } of doubted)
      input.form.replace(withoutColumns(input.form.options, description, columns));
    void session.compare(report.settings?.maxTrain);
  };
  const label = leaveOutLabel([...new Set(doubted.flatMap(({ columns }) => columns))]);
  return html`<div class="row no-print">
    <button @click=${compareAgain}>${label} and compare again</button>
  </div>`;
}
