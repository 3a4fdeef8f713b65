// Payments that were made on the club's other HelloAsso forms. They reach the books once the treasurer files them.
import type { Acting } from '#people/public'
import { conflict, invalid, notFound, staleVersion } from '#platform/errors'
import { optimistically, transact, type Write } from '#platform/writes'
import type { Filing } from '#shared/money/online/online'
import { checkChoice } from '../accounting/double-entry'
import { readLedger } from '../accounting/store'
import { tell, type DueOwner } from '../dues/owners'
import type { Listed } from './helloasso'
import { isFiled, UNBOOKED, type OnlinePayment } from './model'
import { postToCategory, postToDues, sharesOf } from './posting'
import { getOnlinePayment, saveOnlinePayment } from './store'

async function posted(
  owners: DueOwner[],
  stray: OnlinePayment,
  now: Date,
): Promise<{ payment: OnlinePayment; writes: Write[] }> {
  if (!isFiled(stray) || stray.keptCents === stray.bookedCents) return { payment: stray, writes: [] }
  if (stray.categoryId) return postToCategory(stray, now)
  const [dueId = ''] = [...(await sharesOf(stray.entryIds)).map((share) => share.dueId), ...stray.dueIds]
  const { payment, booked } = await postToDues(stray, [{ dueId, cents: 1 }], now)
  return { payment, writes: await tell(owners, booked) }
}

export function followStray(owners: DueOwner[], { form, intentId: _, ...reading }: Listed, now: Date): Promise<void> {
  return optimistically(async () => {
    const stored = await getOnlinePayment(reading.id)
    if (stored?.checkoutId) return
    const stray = { ...UNBOOKED, label: form ?? 'Autre formulaire', ...stored, ...reading }
    const { payment, writes } = await posted(owners, stray, now)
    await transact([saveOnlinePayment(payment), ...writes])
  })
}

export function fileStray(owners: DueOwner[], id: string, filing: Filing, { now, commit }: Acting): Promise<void> {
  const { categoryId, dueId, version } = filing
  if (categoryId && dueId) throw invalid({ categoryId: 'Choisissez une catégorie ou une somme due, pas les deux' })
  return optimistically(async () => {
    const stray = await getOnlinePayment(id)
    if (!stray) throw notFound("Ce paiement n'existe pas.")
    if (stray.version !== version) throw staleVersion()
    if (stray.checkoutId) throw conflict('not_stray', 'Ce paiement a été demandé ici : il est déjà classé.')
    if (!categoryId && !dueId) {
      const { writes } = await posted(owners, { ...stray, keptCents: 0 }, now)
      const unfiled = { ...stray, ...UNBOOKED, categoryId: undefined, version }
      return commit([saveOnlinePayment(unfiled), ...writes], undefined)
    }
    if (isFiled(stray)) throw conflict('already_filed', "Ce paiement est déjà classé : annulez d'abord ce classement.")
    if (stray.keptCents === 0) throw conflict('nothing_paid', 'Le club ne garde rien de ce paiement.')
    if (categoryId) checkChoice(await readLedger(), categoryId, 'income')
    const { payment, writes } = await posted(owners, { ...stray, categoryId, dueIds: dueId ? [dueId] : [] }, now)
    return commit([saveOnlinePayment(payment), ...writes], undefined)
  })
}
