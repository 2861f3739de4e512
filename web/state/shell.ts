import { KernelSmoteError, pickOptions, type Problem } from "../../wasm/src";
import { bringsData, type Configuration, plainConfiguration } from "../element/configuration";
import type * as Workbench from "../workbench";
import { Job } from "./job";
import type { Listener } from "./listener";
import { OptionForm } from "./option-form";
import { partNotLoaded } from "./problem";
import type { Session } from "./session";

/** What the first screen needs. The library and the other screens are loaded when the first file comes. */
export class Shell {
  configuration = plainConfiguration;
  readonly settings: OptionForm;
  awaitsConsent = false;
  workbench?: typeof Workbench;
  session?: Session;
  private readonly loading: Job;

  constructor(
    readConfiguration: () => Configuration,
    private readonly listener: Listener,
  ) {
    this.loading = new Job(listener);
    this.settings = new OptionForm({}, () => {
      this.session?.settingsChanged();
      listener.changed();
    });
    try {
      this.configuration = readConfiguration();
    } catch (error) {
      this.loading.fail(error);
    }
    this.settings.options = pickOptions(this.configuration.options, "settings", "machine");
    this.awaitsConsent = this.configuration.foreignSites.length > 0;
    if (bringsData(this.configuration) && !this.awaitsConsent) this.openAuthorData();
  }

  get problem(): Problem | undefined {
    return this.loading.problem ?? this.session?.opening.problem;
  }

  get opening(): boolean {
    return this.loading.running || (this.session?.opening.running ?? false);
  }

  get takesFiles(): boolean {
    return this.configuration.views.has("input") && !this.session?.comparing.running;
  }

  dismissProblem(): void {
    this.loading.problem = undefined;
    if (this.session) this.session.opening.problem = undefined;
    this.listener.changed();
  }

  answerConsent(agreed: boolean): void {
    this.awaitsConsent = false;
    if (agreed) this.openAuthorData();
    this.listener.changed();
  }

  openFiles(files: File[]): void {
    if (this.takesFiles) this.inSession(({ openFiles }, session) => openFiles(session, files));
    else if (this.session?.comparing.running) {
      this.session.opening.fail(
        new KernelSmoteError(
          "busy",
          "A comparison is running. Wait for it, or cancel it, before opening a file.",
        ),
      );
    }
  }

  runSample(files: File[]): void {
    this.inSession(({ runSample }, session) => runSample(session, files));
  }

  close(): void {
    this.loading.cancel();
    this.session?.startAgain();
  }

  private openAuthorData(): void {
    this.inSession(({ openAuthorData }, session) => openAuthorData(session));
  }

  private inSession(act: (workbench: typeof Workbench, session: Session) => Promise<void>): void {
    this.awaitsConsent = false;
    void this.loading.run(async ({ signal }) => {
      this.workbench = await import("../workbench").catch(partNotLoaded);
      signal.throwIfAborted();
      this.session ??= new this.workbench.Session(this.configuration, this.settings, this.listener);
      void act(this.workbench, this.session);
    });
  }
}
