import { checkModel } from "../model/file";
import type { SavedModel } from "../model/schema";

/** The model as one ONNX file, whose inputs are the columns and whose outputs are those that `predict` adds. */
export async function exportOnnx(model: SavedModel): Promise<Uint8Array<ArrayBuffer>> {
  const { onnxBytes } = await import("../onnx");
  return onnxBytes(checkModel(model));
}
