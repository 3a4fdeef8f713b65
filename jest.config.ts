/** @jest-config-loader esbuild-register */
import type { Config } from 'jest'

const config: Config = {
  roots: ['infra'],
  testMatch: ['**/*.jest.ts'],
  transform: { '\\.ts$': '@swc/jest' },
}

export default config
