// From what the user gives to the data sets of a study: folders and archives are opened, and published folds joined.
import { platform } from "#platform";
import { KernelSmoteError } from "../errors";
import { isTable } from "../read/origin";
import { baseName, datasetsAmong, foldFileOf, tablesAmong } from "../read/study-names";
import { damagedArchive, pathsIn, unzip } from "../read/zip";
import { type FileInput, type Input, isAddress, postedFile } from "./input";

/** An input, and the place among the given ones of the file or folder that it came from. */
export interface StudyFile {
  input: Input;
  origin: number;
}

/** Archives within archives are opened this deep: KEEL packs each data set, and then a collection of them. */
const deepest = 2;

function pathOf(input: Input): string {
  return isAddress(input) ? String(input) : input instanceof File ? input.name : "";
}

async function contentOf(input: FileInput, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  const { content } = await postedFile(input, signal);
  const isOnDisk = typeof content === "object" && "path" in content;
  const blob = isOnDisk ? await platform.disk?.open(content.path) : new Blob([content as BlobPart]);
  return new Uint8Array((await blob?.arrayBuffer()) ?? []);
}

function inOrder(paths: string[]): string[] {
  return paths.toSorted(new Intl.Collator("en", { numeric: true }).compare);
}

/** The tables of an archive that holds several. Any other is left to the reader, which also names its faults. */
async function tablesInArchive(
  input: FileInput,
  depth: number,
  signal?: AbortSignal,
): Promise<File[] | undefined> {
  if (depth >= deepest || !/\.zip$/i.test(pathOf(input))) return undefined;
  const packed = await contentOf(input, signal).catch(() => undefined);
  const { archive } = await import("../read/libraries/archive");
  const tables = tablesAmong((packed && pathsIn(archive, packed)) ?? []);
  if (!packed || (datasetsAmong(tables).length <= 1 && !/\.zip$/i.test(tables.join()))) return undefined;
  const parts = unzip(archive, packed, (path) => tables.includes(path), "bytes");
  if (!parts) throw damagedArchive();
  return inOrder([...parts.keys()]).map(
    (path) => new File([parts.get(path) ?? ""], `${pathOf(input)}/${path}`),
  );
}

async function filesOf(input: Input, depth: number, signal?: AbortSignal): Promise<Input[]> {
  if (isTable(input)) return [input];
  const found = isAddress(input) ? await platform.disk?.list(input) : undefined;
  const members = found
    ? inOrder(tablesAmong(found.paths)).map((path) => `${found.folder}/${path}`)
    : await tablesInArchive(input, depth, signal);
  if (!members) return [input];
  if (members.length === 0) throw noTables(pathOf(input));
  const files: Input[] = [];
  for (const member of members) files.push(...(await filesOf(member, depth + Number(!found), signal)));
  return files;
}

function noTables(folder: string): KernelSmoteError {
  const message = `The folder ${folder} holds no table. Give the files themselves if their names have other endings than .csv, .dat, .xlsx and the like.`;
  return new KernelSmoteError("bad-input", message);
}

/** The files of published folds as one archive, which the reader takes for one table. Its name is their pattern. */
async function joined(files: FileInput[], signal?: AbortSignal): Promise<File> {
  const { archive } = await import("../read/libraries/archive");
  const names = files.map((file) => baseName(pathOf(file)));
  const contents = await Promise.all(files.map((file) => contentOf(file, signal)));
  const packed = archive.zipSync(Object.fromEntries(names.map((name, at) => [name, contents[at]])), {
    level: 0,
  });
  return new File([packed], `${foldFileOf(names[0])?.set ?? "folds"}-*.dat`);
}

function withoutFolder(input: Input): Input {
  return input instanceof File && input.name.includes("/") ? new File([input], baseName(input.name)) : input;
}

/** One input for each data set, in the order given. */
export async function gatherStudy(inputs: Input[], signal?: AbortSignal): Promise<StudyFile[]> {
  const lists = await Promise.all(inputs.map((input) => filesOf(input, 0, signal)));
  const files = lists.flatMap((list, origin) => list.map((input) => ({ input, origin })));
  return Promise.all(
    datasetsAmong(files.map(({ input }) => pathOf(input))).map(async (places) => {
      const members = places.map((place) => files[place].input as FileInput);
      const { input, origin } = files[places[0]];
      return { input: members.length > 1 ? await joined(members, signal) : withoutFolder(input), origin };
    }),
  );
}

/** The same for a page's files. One that was found in a dropped folder has its path as its name. */
export async function studyFiles(files: File[], signal?: AbortSignal): Promise<File[]> {
  const found = files.filter(({ name }) => name.includes("/"));
  const tables = inOrder(tablesAmong(found.map(({ name }) => name)));
  const kept = [
    ...files.filter(({ name }) => !name.includes("/")),
    ...tables.flatMap((path) => found.find(({ name }) => name === path) ?? []),
  ];
  if (kept.length === 0 && found.length > 0) throw noTables(found[0].name.split("/")[0]);
  return (await gatherStudy(kept, signal)).map(({ input }) => input as File);
}
