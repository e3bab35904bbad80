import { defineConfig } from 'tsdown';

// The declarations of every subpath. They take longer than the code and only the package needs them.
export default defineConfig({
  entry: [{ '*': ['src/exports/*.ts', '!**/*.test.ts'] }, { web: '../web/src/index.ts' }],
  outDir: 'types',
  tsconfig: 'tsconfig.types.json',
  fixedExtension: false,
  dts: { eager: true, emitDtsOnly: true },
  deps: { onlyBundle: false },
  checks: { pluginTimings: false },
  logLevel: 'warn',
});
