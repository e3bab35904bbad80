import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as components } from 'eslint-plugin-wc';
import tseslint from 'typescript-eslint';

const unportable = 'It differs between JavaScript engines or between runs, so a match would not replay.';

export default defineConfig(
  { ignores: ['**/dist/', 'apps/cli/types/', '**/.turbo/', '**/coverage/', '**/test-results/'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    // One program for all the code, so that each package's types are worked out once.
    languageOptions: { parserOptions: { project: 'tsconfig.lint.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['apps/web/src/**/*.ts'],
    extends: [lit['flat/recommended'], components['flat/recommended']],
  },
  {
    files: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    files: ['packages/{engine,kingdoms,cards,boards,ai}/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['random', 'exp', 'log', 'pow', 'tanh'].map((property) => ({
          object: 'Math',
          property,
          message: unportable,
        })),
        { property: 'localeCompare', message: unportable },
      ],
    },
  },
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: {
      globals: Object.fromEntries(
        ['process', 'console', 'URL', 'fetch', 'setTimeout'].map((name) => [name, 'readonly']),
      ),
    },
  },
);
