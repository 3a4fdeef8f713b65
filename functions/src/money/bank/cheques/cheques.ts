import { conflict, staleVersion, type Refusal } from '#platform/errors'
import type { Write } from '#platform/writes'
import type { Cheque, WaitingCheque } from '#shared/money/bank/deposits'
import type { ChequeDetails } from '#shared/money/money-fields'
import { changeUnbanked, isWaiting, readUnbanked, waitingCheques, type Unbanked } from '../../accounting/cheques'
import type { EntryRecord } from '../../accounting/model'
import { followSource, type EntrySource } from '../../accounting/sources'
import { getEntriesAt, replaceEntry } from '../../accounting/store'

export const toCheque = ({ id, amountCents, description, date, cheque, party }: EntryRecord): Cheque => ({
  ...cheque,
  id,
  amountCents,
  description,
  receivedOn: date,
  cashOn: cheque?.cashOn ?? date,
  drawer: cheque?.drawer ?? party?.name,
})

const toWaiting = (entry: EntryRecord): WaitingCheque => ({ ...toCheque(entry), version: entry.version })

export async function listWaiting(): Promise<WaitingCheque[]> {
  const cheques = (await waitingCheques(await readUnbanked())).map(toWaiting)
  return cheques.toSorted((a, b) => a.cashOn.localeCompare(b.cashOn) || a.id.localeCompare(b.id))
}

const noLongerWaiting = (): Refusal =>
  conflict('cheque_gone', "Un chèque choisi n'est plus à remettre : il est déjà sur un bordereau, ou a été rendu.")

/** In the order asked for. */
export async function getWaiting(unbanked: Unbanked, ids: string[]): Promise<EntryRecord[]> {
  if (!ids.every((id) => isWaiting(unbanked, id))) throw noLongerWaiting()
  const entries = await getEntriesAt(ids.map((id) => ({ id, periodId: unbanked.entries[id] as string })))
  if (entries.length < ids.length) throw noLongerWaiting()
  return entries.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}

/** These details are in no export, so they can be completed after the entry's period is closed. */
export async function describeCheque(
  sources: EntrySource[],
  id: string,
  { version, ...cheque }: ChequeDetails & { version: number },
): Promise<[Write[], WaitingCheque]> {
  const unbanked = await readUnbanked()
  const [before] = (await getWaiting(unbanked, [id])) as [EntryRecord]
  if (before.version !== version) throw staleVersion()
  const entry = { ...before, cheque, version: version + 1 }
  return [
    [...replaceEntry(before, entry), changeUnbanked(unbanked, {}), ...(await followSource(sources, entry))],
    toWaiting(entry),
  ]
}
