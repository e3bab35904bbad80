import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function find(given, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const usual = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (given ? [given] : usual).find((path) => existsSync(path));
}

// The headless shell draws pages as the browser does, at under half the cost: it has no windows or toolbars to run.
export const findChromium = () =>
  find(process.env.CHROMIUM_PATH, ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']);

export const findFirefox = () => find(process.env.FIREFOX_PATH, ['firefox-esr', 'firefox']);
