import { resolve } from 'node:path'
import { startStack } from '../local/stack'
import { CommandError } from './command'

/** Runs `work` with the SDK clients pointed at a club. */
export async function withClub<Result>(stack: string | undefined, work: () => Promise<Result>): Promise<Result> {
  if (stack) throw new CommandError('--stack')
  const local = await startStack({
    port: 0,
    dataFolder: resolve(process.env.VOLANT_DATA ?? '.data'),
    pages: async (_, response) => response.writeHead(404).end(),
  })
  try {
    const result = await work()
    await local.stream.idle()
    return result
  } finally {
    await local.close()
  }
}
