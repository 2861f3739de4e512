import { html, nothing } from "lit";
import type { Description } from "../../wasm/src";
import { withThousands } from "../../wasm/src/presentation";
import type { Content } from "../controls/basics";

const share = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

export function classBalance({ classes, positive, rows }: Description): Content {
  if (classes.length === 0) return nothing;
  const largest = Math.max(...classes.map(({ count }) => count));
  return html`<div class="field">
    <span class="label" id="balance-title">Class balance</span>
    <dl class="balance" tabindex=${classes.length > 8 ? 0 : nothing} aria-labelledby="balance-title">
      ${classes.map(
        ({ label, count }) =>
          html`<dt>${label}</dt>
            <dd>
              <svg aria-hidden="true" class=${label === positive ? "rare" : ""}>
                <rect width="${Math.max(1, (100 * count) / largest)}%" height="100%" rx="3" />
              </svg>
            </dd>
            <dd>${withThousands(count)} <span class="muted">(${share.format(count / rows)})</span></dd>`,
      )}
    </dl>
  </div>`;
}
