export interface Erased {
  memberId: string
  /** Their own login, which goes with them. */
  account?: { id: string; email: string }
}

/**
 * What one feature holds on a person. The worker runs `merge` and `erase`, perhaps more than once, so each takes up
 * what an earlier run left.
 */
export interface Holdings {
  /** For the person's own download: plain rows under French headings, with no key of the table and no secret. */
  read: (memberId: string) => Promise<Record<string, object[]>>
  /** Hands all that a duplicate held to the member who stays. */
  merge: (fromId: string, intoId: string) => Promise<void>
  /** Leaves only what the books must keep. */
  erase: (erased: Erased) => Promise<void>
}
