import { CommandError, type Command } from './command'
import { CHECKS, siteAt } from './smoke-checks'

const causeOf = (error: unknown): string => {
  const { message, cause } = error as Error
  return cause ? `${message} (${causeOf(cause)})` : message
}

const smoke: Command = {
  name: 'smoke',
  operands: ['URL'],
  summary: 'Check a running site from outside: pages, headers, API and guards. Changes nothing',
  async run({ operands: [url = ''] }) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new CommandError(`"${url}" is not a site's address, such as https://club.example.org.`)
    const site = siteAt(new URL(url).origin)
    await site('/').catch((error: unknown) => {
      throw new CommandError(`${url} does not answer: ${causeOf(error)}`)
    })

    let failures = 0
    for (const [name, check] of Object.entries(CHECKS)) {
      const faults = await check(site).catch((error: unknown) => [causeOf(error)])
      console.log(`${faults.length === 0 ? 'ok  ' : 'FAIL'}  ${name}`)
      for (const fault of faults.slice(0, 10)) console.log(`        ${fault}`)
      if (faults.length > 0) failures++
    }
    console.log(failures === 0 ? 'All checks passed.' : `${failures} of ${Object.keys(CHECKS).length} checks failed.`)
    return failures === 0 ? 0 : 1
  },
}

export const commands: Command[] = [smoke]
