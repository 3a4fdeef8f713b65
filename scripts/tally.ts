import { basename } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter'
import type { JsonTestResults } from 'vitest/node'

export interface Tally {
  passed: number
  skipped: number
  /** One line each: the test, and why. */
  failures: string[]
}

const CAUSE_LENGTH = 400

function failure(file: string, title: string, message = ''): string {
  const cause = stripVTControlCharacters(message).replace(/\s+/g, ' ').trim().slice(0, CAUSE_LENGTH)
  return `${basename(file)} › ${title}: ${cause}`
}

/** Jest and Vitest write the same report. */
function fromJest({ numPassedTests, numPendingTests, testResults }: JsonTestResults): Tally {
  const failures = testResults.flatMap(({ name, status, message, assertionResults }) => {
    const failed = assertionResults.filter((test) => test.status === 'failed')
    if (status === 'failed' && failed.length === 0) return failure(name, 'outside any test', message)
    return failed.map((test) => failure(name, test.fullName, test.failureMessages?.[0]))
  })
  return { passed: numPassedTests, skipped: numPendingTests, failures }
}

function failedJourneys({ specs, suites = [] }: JSONReportSuite): string[] {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === 'unexpected')
      .map(({ projectName, results }) => failure(file, `${title} [${projectName}]`, results.at(-1)?.error?.message)),
  )
  return [...own, ...suites.flatMap(failedJourneys)]
}

export function tallyOf(report: JsonTestResults | JSONReport): Tally {
  if (!('stats' in report)) return fromJest(report)
  return {
    passed: report.stats.expected,
    skipped: report.stats.skipped,
    failures: report.suites.flatMap(failedJourneys),
  }
}

/** Names the failures again, since the runners' own words are far above, or cut from a log. */
export function summaryOf(tallies: Tally[]): string {
  const failures = tallies.flatMap((tally) => tally.failures)
  const total = (outcome: 'passed' | 'skipped'): number => tallies.reduce((sum, tally) => sum + tally[outcome], 0)
  const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : ''
  const totals = `${total('passed')} passed, ${failures.length} failed${skipped}`
  return [...failures.map((line) => `FAILED ${line}`), totals].join('\n')
}
