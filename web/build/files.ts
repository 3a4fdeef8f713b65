import type { Rollup } from 'vite'
import { source } from './standalone.ts'

/** What every screen needs. */
export const STARTING = ['main.tsx', 'app/mount.ts']

/** The scripts and style sheets without which these modules of `web/src` cannot run. */
export function filesOf(bundle: Rollup.OutputBundle, paths: string[]): string[] {
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk')
  const needed = new Set(
    paths.map((path) => {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.includes(source(path).replaceAll('\\', '/')))
      if (!chunk) throw new Error(`${path} is named by the build, and is not in the bundle`)
      return chunk
    }),
  )
  // A set's loop reaches what is added on the way.
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk)
  return [
    ...new Set([...needed].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])),
  ]
}
