/** Two parents, and their partners in a blended family. */
export const MAX_GUARDIANS = 4
/** Those whom one account acts for. Erasing the account rewrites them all in one transaction. */
export const MAX_DEPENDANTS = 30
export const MAX_CONTACTS = 4
export const GUARDIAN_INVITATION_DAYS = 30
