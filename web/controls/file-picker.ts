import { html, type TemplateResult } from "lit";

export function fileButton(label: string, style: string, onFiles: (files: File[]) => void): TemplateResult {
  const open = (event: Event): void =>
    ((event.currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).click();
  const take = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again, after correcting it, would fire no event.
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  return html`<button class=${style} @click=${open}>${label}</button>
    <input type="file" multiple hidden @change=${take} />`;
}
