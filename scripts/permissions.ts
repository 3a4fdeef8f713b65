// Checks what the functions did in the last `npm test` against the synthesized template.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { App } from 'aws-cdk-lib'
import { CALLS, ROOT } from '../infra/build/paths'
import { stackWithoutBundles } from '../infra/cdk/without-bundles'
import { denials, unusedRights } from '../infra/permissions/check'
import { readRecord, RECORD_VARIABLE } from '../infra/permissions/record'
import type { Template } from '../infra/permissions/template'

function synthesize(): { template: Template; region: string } {
  const folder = mkdtempSync(join(tmpdir(), 'volant-template-'))
  try {
    const stack = stackWithoutBundles(folder, JSON.parse(readFileSync(join(ROOT, 'cdk.json'), 'utf8')).context)
    const assembly = (stack.node.root as App).synth()
    return { template: assembly.getStackArtifact(stack.artifactId).template, region: stack.region }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const [suite, journeys] = [join(CALLS, 'vitest'), join(CALLS, 'playwright')]
if (!existsSync(suite)) {
  console.error(`No calls are on record. Run \`npm test\`, or Vitest with ${RECORD_VARIABLE}=${suite}`)
  process.exit(1)
}

const { template, region } = synthesize()
const tested = readRecord(suite)
const entries = [...tested, ...(existsSync(journeys) ? readRecord(journeys) : [])]
// A machine may have no browser, so a journey never counts as the use of a right.
const faults = new Set([...denials(template, region, entries), ...unusedRights(template, region, tested)])

for (const fault of faults) console.error(fault)
console.log(`Permissions: ${entries.length} kinds of call checked against the template, ${faults.size} faults.`)
process.exitCode = faults.size > 0 ? 1 : 0
