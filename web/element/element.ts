import { adoptStyles, html, LitElement, nothing, type TemplateResult } from "lit";
import type { Report } from "../../wasm/src";
import type { Content } from "../controls/basics";
import { consentView, startView } from "../start/start-view";
import { Shell } from "../state/shell";
import { shellStyles } from "../styles/shell";
import { attributeNames, readConfiguration } from "./configuration";
import { FocusKeeper } from "./focus-keeper";
import { Intake } from "./intake";
import { LeaveGuard } from "./leave-guard";

function banner(shell: Shell): Content {
  if (!shell.problem) return nothing;
  return html`<div class="notice problem banner row">
    <p role="alert">${shell.problem.message}</p>
    <button class="small" @click=${() => shell.dismissProblem()}>Dismiss</button>
  </div>`;
}

/** `<kernel-smote>`: the whole tool. It joins the state to the host page; the views are functions of that state. */
export class KernelSmoteElement extends LitElement {
  static override styles = shellStyles;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames];
  }

  private shell?: Shell;
  private readonly intake = new Intake(this, (files) => this.shell?.openFiles(files));
  private hasWorkbenchStyles = false;

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
    this.addController(new LeaveGuard(() => this.shell?.session?.unsaved ?? false));
    new MutationObserver(() => this.reset()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    // Docs themes bind single keys, and cannot see that a key was typed into a field of a shadow root.
    this.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** The report on show, if any. */
  get report(): Report | undefined {
    return this.shell?.session?.outcome?.report;
  }

  override attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.reset();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back in the document by the next microtask.
    queueMicrotask(() => {
      if (!this.isConnected) this.reset();
    });
  }

  private reset(): void {
    this.shell?.close();
    this.shell = undefined;
    this.requestUpdate();
  }

  private fire(type: string, detail: unknown, bubbles: boolean): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }

  protected override willUpdate(): void {
    if (!this.isConnected) return;
    this.shell ??= new Shell(() => readConfiguration(this), {
      changed: () => this.requestUpdate(),
      progressed: (progress) => this.fire("progress", progress, true),
      finished: (report) => this.fire("result", report, true),
      // If it bubbled, the host's window.onerror would take it for an uncaught exception.
      failed: (problem) => this.fire("error", problem, false),
    });
    const { workbench } = this.shell;
    if (workbench && !this.hasWorkbenchStyles) {
      adoptStyles(this.renderRoot as ShadowRoot, [...shellStyles, ...workbench.styles]);
      this.hasWorkbenchStyles = true;
    }
  }

  private screen(shell: Shell): Content {
    const { workbench, session } = shell;
    if (shell.awaitsConsent) return consentView(shell);
    if (workbench && session && session.stage !== "start") return workbench.view(session);
    if (shell.opening) return html`<p class="opening muted" tabindex="-1" data-lead>Opening…</p>`;
    return shell.configuration.views.has("input") ? startView(shell) : nothing;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { shell } = this;
    if (!shell) return nothing;
    const dragging = this.intake.dragging && shell.takesFiles;
    return html`<div lang="en" class="tool ${dragging ? "dragging" : ""}">
      ${banner(shell)} ${this.screen(shell)}
      <p class="visually-hidden" role="status">${shell.session && shell.workbench?.status(shell.session)}</p>
    </div>`;
  }
}
