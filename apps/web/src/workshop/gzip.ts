/** Text, compressed. */
export async function deflate(text: string): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Rejects if the data is damaged, or with `RangeError` as soon as it proves to hold more than `limit` bytes. */
export async function inflate(data: Blob, limit = Infinity): Promise<Blob> {
  const reader = data.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    if ((size += part.value.length) <= limit) continue;
    await reader.cancel();
    throw new RangeError(`It holds more than ${limit} bytes.`);
  }
  return new Blob(parts, { type: 'text/javascript' });
}
