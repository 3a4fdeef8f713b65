import { ownedByMembers, type Checks, type Finding, type Snapshot } from '#core/checks'
import { sum } from '#shared/money'
import { isUploaded } from '#shared/shop'
import { checkPosted, type Expected } from '../accounting/posted'
import { insertOrder, insertProduct, type StoredOrder, type StoredProduct } from './store'

/** A stock is typed by an admin, and deliveries are not recorded: it cannot be worked out from the orders. */
function* stock(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<StoredProduct>('product'))
    for (const [variant, left] of Object.entries(about.stock))
      if (!Number.isInteger(left) || left < 0) yield { about, problem: `has a stock of ${left} in ${variant}` }
}

const expectedOf = ({ status, entryId, totalCents }: StoredOrder): Expected[] =>
  status === 'paid' || status === 'delivered' ? [{ id: entryId, kind: 'income', amountCents: totalCents }] : []

function* orders(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<StoredOrder>('order')) {
    const cents = sum(about.lines.map(({ quantity, unitPriceCents }) => quantity * unitPriceCents))
    if (cents !== about.totalCents) yield { about, problem: `totals ${about.totalCents} cents, and its lines ${cents}` }
  }
  yield* checkPosted(club, 'order', club.all<StoredOrder>('order'), expectedOf)
}

export const checks: Checks = {
  entities: { product: insertProduct, order: insertOrder },
  checks: { stock, orders, buyers: ownedByMembers('order', { outlives: true }) },
  files: (club) =>
    club
      .all<StoredProduct>('product')
      .filter(({ imageUrl }) => isUploaded(imageUrl))
      .map((about) => ({ about, key: `images/${about.imageUrl.split('/').at(-1)}` })),
}
