/** The path in `CHROMIUM_PATH`, or of the first Chromium on the PATH. */
export function findChromium(): string | undefined;
/** The system's Firefox: `FIREFOX_PATH`, or else the first on the PATH. */
export function findFirefox(): string | undefined;
