import type { ReactiveController, ReactiveElement } from "lit";
import { droppedFiles } from "./dropped-files";

export function pastedFile(text: string): File {
  return new File([text], "Pasted table.txt");
}

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

/** Takes files dropped and tables pasted on the element, or anywhere on a standalone page. */
export class Intake implements ReactiveController {
  /** Entering a child comes before leaving its parent, so a drag is over us while this is above 0. */
  private depth = 0;
  private listening?: AbortController;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onFiles: (files: File[]) => void,
  ) {
    host.addController(this);
  }

  get dragging(): boolean {
    return this.depth > 0;
  }

  hostConnected(): void {
    const area = this.host.hasAttribute("standalone") ? document.documentElement : this.host;
    this.listening = new AbortController();
    const { signal } = this.listening;
    area.addEventListener("dragenter", (event) => this.setDepth(event, this.depth + 1), { signal });
    area.addEventListener("dragleave", (event) => this.setDepth(event, this.depth - 1), { signal });
    area.addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault(), { signal });
    area.addEventListener("drop", (event) => this.drop(event), { signal });
    area.addEventListener("paste", (event) => this.paste(event), { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private setDepth(event: DragEvent, depth: number): void {
    if (!carriesFiles(event)) return;
    this.depth = Math.max(0, depth);
    this.host.requestUpdate();
  }

  private drop(event: DragEvent): void {
    this.setDepth(event, 0);
    if (!carriesFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    void droppedFiles(event.dataTransfer).then(this.onFiles);
  }

  private paste(event: ClipboardEvent): void {
    const [target] = event.composedPath();
    if (!event.clipboardData || (target instanceof Element && target.matches("input, textarea"))) return;
    // Text comes first: spreadsheets also put a picture of the cells on the clipboard.
    const text = event.clipboardData.getData("text/plain");
    const files = text.trim().includes("\n") ? [pastedFile(text)] : [...event.clipboardData.files];
    if (files.length === 0) return;
    event.preventDefault();
    this.onFiles(files);
  }
}
