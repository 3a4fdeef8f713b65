/** @jest-config-loader esbuild-register */
import type { Config } from 'jest'

const config: Config = {
  roots: ['infra'],
  testMatch: ['**/*.jest.ts'],
  transform: { '\\.[jt]s$': '@swc/jest' },
  // These exist as ES modules only.
  transformIgnorePatterns: ['node_modules/(?!p-retry|is-network-error)'],
}

export default config
