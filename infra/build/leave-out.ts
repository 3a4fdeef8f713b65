import type { Plugin } from 'esbuild'

/** Modules that no function can need, each with what takes its place. */
const REPLACED: [path: RegExp, contents: string][] = [
  // Lambda gives credentials in the environment. The rest of the chain (SSO, profiles, STS) weighs 110 kB.
  [
    /@aws-sdk[\\/]credential-provider-node[\\/]dist-es[\\/]index\.js$/,
    "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env'",
  ],
  // The tables of Chinese, Japanese and Korean encodings weigh 450 kB, and no reader chooses them.
  [/iconv-lite[\\/]encodings[\\/]dbcs-data\.js$/, 'module.exports = {}'],
]

export const leaveOut: Plugin = {
  name: 'leave-out',
  setup(build) {
    for (const [filter, contents] of REPLACED) build.onLoad({ filter }, () => ({ contents }))
  },
}
