/** Hands the browser a file to save. */
export function download(name: string, content: string | Uint8Array, type: string = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
