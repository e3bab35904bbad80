/** The path in `CHROMIUM_PATH`, or of the first Chromium on the PATH. */
export function findChromium(): string | undefined;
