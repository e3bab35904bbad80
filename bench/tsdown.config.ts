import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: [
    { main: 'src/main.ts' },
    { soak: 'src/soak/main.ts' },
    { 'soak-thread': 'src/soak/thread.ts' },
    { contender: 'src/speed/contender.ts' },
    { 'suite.*': ['src/suites/*.ts', '!**/*.test.ts'] },
  ],
  fixedExtension: false,
  dts: false,
  deps: { neverBundle: [/playwright/], onlyBundle: false },
  logLevel: 'warn',
  plugins: [
    {
      // What is measured is the bundle that users install, never a copy of it.
      name: 'built-package',
      resolveId(id) {
        const subpath = /^peachgarden(?:\/(.+))?$/.exec(id);
        return subpath && { id: `../../apps/cli/dist/${subpath[1] ?? 'index'}.js`, external: 'absolute' };
      },
    },
  ],
});
