import crc from "crc-32";
import { KernelSmoteError } from "../errors";
import { resolveOptions } from "../options/resolve";
import { checkSaved, damaged, parseSavedJson } from "../saved/file";
import * as format1 from "../saved/model-1";
import { migrateModel } from "./migration";
import { modelSchema, type SavedModel } from "./schema";

/** To be shown wherever a model that `containsRows` is saved. */
export const modelPrivacyNote =
  "A kernel model contains rows of its training data. Share it only with those who may see that data.";

export function containsRows({ classifier }: SavedModel): boolean {
  return classifier.some(({ vectors }) => vectors !== "");
}

function checksumOf(value: unknown): string {
  return (crc.str(JSON.stringify(value)) >>> 0).toString(16).padStart(8, "0");
}

function bodyChecksum(model: object): string {
  return checksumOf({ ...model, checksum: undefined, threshold: undefined });
}

/** The threshold has a checksum of its own, so that moving it need not read the whole model. */
function checksums(body: string, threshold: number): SavedModel["checksum"] {
  return { body, threshold: checksumOf([body, threshold]) };
}

export function sealModel(model: Omit<SavedModel, "checksum">): SavedModel {
  return { ...model, checksum: checksums(bodyChecksum(model), model.threshold) };
}

/** The model in today's format. The checksum is of the file as it was saved, so it is verified before migrating. */
export function checkModel(value: unknown): SavedModel {
  const model = checkSaved("model", [format1.model, modelSchema], value);
  const { body, threshold } = checksums(bodyChecksum(model), model.threshold);
  if (body !== model.checksum.body) throw damaged("model", "it was altered after it was saved");
  if (threshold !== model.checksum.threshold) {
    throw damaged("model", "its threshold was altered; the threshold option sets another one");
  }
  return model.version === 1 ? sealModel(migrateModel(model)) : model;
}

/** Opens a saved model, and refuses one that is cut short, altered or from a newer release. */
export function parseModel(text: string): SavedModel {
  return checkModel(parseSavedJson("model", text));
}

/** The same model, calling a row positive when its score is above `threshold`. */
export function withThreshold(model: SavedModel, threshold: number): SavedModel {
  resolveOptions({ threshold });
  if (model.classes.length > 2) {
    throw new KernelSmoteError(
      "bad-option",
      "A threshold needs a model of two classes. Leave the option out.",
    );
  }
  return { ...model, threshold, checksum: checksums(model.checksum.body, threshold) };
}
