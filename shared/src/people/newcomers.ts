/** What an account may hold before the club knows it. */
export const NEWCOMER_LIMITS = {
  /** For the whole family, places on a waiting list included. */
  seats: 4,
  unpaidOrders: 2,
  articlesPerOrder: 5,
  pendingClaims: 2,
  claimCents: 20_000,
}

/** How many of a slot's seats newcomers may take together. */
export const newcomerSeats = (capacity: number): number => Math.ceil(capacity / 4)
