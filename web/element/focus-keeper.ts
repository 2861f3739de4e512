import type { ReactiveController, ReactiveElement } from "lit";

/**
 * When the control that had the focus leaves the screen, moves the focus to the innermost `[data-lead]` that
 * can take it, so that keyboards and screen readers keep their place. Focus elsewhere on the page is left alone.
 */
export class FocusKeeper implements ReactiveController {
  private focused?: Element | null;
  private region?: Element | null;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.focused = this.host.shadowRoot?.activeElement;
    this.region = this.focused?.closest("[role=tabpanel]");
  }

  hostUpdated(): void {
    if (!this.focused || this.focused.checkVisibility()) return;
    const { renderRoot } = this.host;
    const panel = this.region?.isConnected
      ? renderRoot.querySelector("[role=tabpanel]:not(.inactive)")
      : null;
    const lead = (panel ?? renderRoot).querySelector<HTMLElement>("[data-lead]");
    lead?.focus();
  }
}
