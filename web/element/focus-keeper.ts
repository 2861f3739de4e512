import type { ReactiveController, ReactiveElement } from "lit";

/**
 * When the control that had the focus leaves the screen, moves the focus to the `[data-lead]` heading of what
 * replaced it, so that keyboards and screen readers keep their place. Focus elsewhere on the page is left alone.
 */
export class FocusKeeper implements ReactiveController {
  private focused?: Element | null;
  private inPanel = false;
  private inSight = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.focused = this.host.shadowRoot?.activeElement;
    if (!this.focused) return;
    const { top, bottom } = this.focused.getBoundingClientRect();
    this.inPanel = this.focused.closest("[role=tabpanel]") !== null;
    this.inSight = bottom > 0 && top < innerHeight;
  }

  hostUpdated(): void {
    if (!this.focused || this.focused.checkVisibility({ checkVisibilityCSS: true })) return;
    const lead = (scope: string): HTMLElement | null =>
      this.host.renderRoot.querySelector(`${scope} [data-lead]`);
    const target = (this.inPanel ? lead("[role=tabpanel]:not(.inactive)") : null) ?? lead("");
    // A reader who has scrolled on while a run finishes is not pulled back.
    target?.focus({ preventScroll: !this.inSight });
  }
}
