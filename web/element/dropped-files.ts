async function addFiles(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (entry.name.startsWith(".")) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    files.push(new File([file], entry.fullPath.slice(1)));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A browser hands a folder's entries over a hundred at a time.
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    for (const inner of entries) await addFiles(inner, files);
  }
}

async function filesIn(folder: FileSystemEntry): Promise<File[]> {
  const files: File[] = [];
  await addFiles(folder, files);
  return files;
}

/** What was dropped. The files within a folder have their paths as their names. */
export async function droppedFiles({ files, items }: DataTransfer): Promise<File[]> {
  const entries = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  const lists = [...files].map(async (file, index) => {
    const entry = entries.at(index);
    // A folder that is empty or cannot be read is left to the reader, which says so.
    const found = entry?.isDirectory ? await filesIn(entry).catch(() => []) : [];
    return found.length > 0 ? found : [file];
  });
  return (await Promise.all(lists)).flat();
}
