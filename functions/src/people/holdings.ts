export interface Erased {
  memberId: string
  /** Their own login, which goes with them. */
  account?: { id: string; email: string }
  /** What their record said, to find what has no link to it. It lasts until the task is done. */
  known?: {
    /** Their duplicates' too. */
    names: { firstName: string; lastName: string; birthDate?: string }[]
    /** Where mail about them went, which others may share. */
    addresses: string[]
  }
  /** The guardians' addresses, to tell once it is done. */
  toTell?: string[]
}

/** Who is downloading. What another guardian has given or paid is not theirs. */
export interface Reader {
  emails: string[]
  /** The member themselves, not a guardian. */
  isSelf: boolean
  /** Nobody else looks after the member. */
  isAlone: boolean
}

/**
 * What one feature holds on a person. The worker runs `merge` and `erase`, perhaps more than once, so each takes up
 * what an earlier run left.
 */
export interface Holdings {
  /** For the person's own download: plain rows under French headings, with no key of the table and no secret. */
  read: (memberId: string, reader: Reader) => Promise<Record<string, object[]>>
  /** Hands all that a duplicate held to the member who stays. */
  merge: (fromId: string, intoId: string) => Promise<void>
  /** Gives back the seats and the stock held for members for whom nobody can act any more.   */
  release?: (memberIds: string[]) => Promise<void>
  /** Leaves only what the books must keep. */
  erase: (erased: Erased) => Promise<void>
}

// Only the office can reach every domain's holdings, so it runs these.
declare module '#platform/outbox' {
  interface Tasks {
    'purge-member': Erased
    'release-members': { accountId: string; memberIds: string[] }
    'delete-logins': { accountId: string; sub?: string }
  }
}
