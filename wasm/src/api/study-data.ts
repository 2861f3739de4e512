import { coreSettings } from "../core/settings";
import type { Settings } from "../options/schema";
import type { StudyData } from "../worker/operations";
import type { Prepared } from "../worker/prepare";

export function studyData(
  { dataset, description, plan }: Prepared,
  settings: Settings,
  workerBytes: number,
): StudyData {
  const labels = description.classes.map(({ label }) => label);
  return { dataset, settings: coreSettings({ ...settings, ...plan }, labels, workerBytes) };
}
