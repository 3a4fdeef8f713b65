import js from '@eslint/js'
import hooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import { direction } from './scripts/lint-domains.js'

const tests = ['**/*.test.{ts,tsx}', '**/*.jest.ts', 'e2e/**']

/** Beside the features, for tests and the demo club only: no bundle holds them. */
const local = [...tests, 'functions/**/{examples,fixtures,*-fixtures,demo,demo-*,cast}.ts']

/** Imports run one way: each folder lists what it must not reach. */
const forbid = (files, regex, message) => ({
  files,
  ignores: local,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})
const outside = (...folders) => `^(\\.\\./)+(${folders.join('|')})/`
const server = `${outside('functions', 'infra', 'shared', 'e2e')}|^#(?!shared/)|^node:|^@aws-sdk/`
const clients = `${outside('web', 'infra', 'shared', 'e2e')}|^#(testing|local)/|/(examples|[\\w-]*fixtures|demo[\\w-]*|cast)$`

export default defineConfig(
  globalIgnores(['.build', '.data', 'cdk.out', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // `import { z }` defeats tree shaking and doubles a bundle.
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportDeclaration[source.value='zod'] > ImportSpecifier",
          message: "Use `import * as z from 'zod'`.",
        },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.jest.ts'], languageOptions: { globals: globals.jest } },
  { files: ['web/**'], extends: [hooks.configs.flat.recommended] },
  { files: ['functions/**', 'web/**', 'shared/**'], ignores: tests, rules: { 'no-console': 'error' } },
  forbid(
    ['shared/**'],
    '^(?!\\.\\.?/|zod$|ibantools$|papaparse$|temporal-polyfill/fns/|write-excel-file/universal$)',
    'Shared code runs in browsers and in Lambda alike.',
  ),
  {
    files: ['functions/**', 'shared/**', 'web/**'],
    ignores: local,
    plugins: { domains: { rules: { direction } } },
    rules: { 'domains/direction': 'error' },
  },
  forbid(['functions/**'], clients, 'Functions import #shared and each other, never the local stack or its data.'),
  forbid(['web/src/**'], server, 'The SPA imports #shared, never server code.'),
  forbid(['web/src/{ui,lib}/**'], `${server}|${outside('features', 'app')}`, 'The kit knows no feature.'),
  forbid(
    ['web/src/features/**'],
    `${server}|${outside('app')}|^@aws-amplify/ui-react`,
    'A feature imports ui/, lib/ and #shared. Pages in app/ put features together.',
  ),
)
