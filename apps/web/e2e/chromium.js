import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The headless shell draws pages as the browser does, at under half the cost: it has no windows or toolbars to run.
  const usual = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return (process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : usual).find((path) => existsSync(path));
}
