import { readHolders, type Member } from '#core/people'
import type { PhoneContact } from '#shared/attendance'
import { fullName } from '#shared/format'

/** `+33 6 39…` and `06.39…` end alike. */
const lastDigits = ({ phone }: PhoneContact): string => phone.replace(/\D/g, '').slice(-9)

/** Gives the numbers to call about each of these children, guardians first, each number once. */
export async function readContacts(children: Member[]): Promise<(child: Member) => PhoneContact[]> {
  const holderOf = await readHolders(children.flatMap(({ guardianIds }) => guardianIds))

  return (child) => {
    const guardians = child.guardianIds.flatMap((id) => holderOf(id) ?? [])
    const known = [
      ...guardians.map((guardian) => ({ name: fullName(guardian), phone: guardian.phone })),
      ...(child.contacts ?? []).map(({ name, phone }) => ({ name: name ?? 'Responsable légal', phone })),
      // On a child's record, this is often a parent's.
      { name: 'Numéro de sa fiche', phone: child.phone },
    ].flatMap(({ name, phone }) => (phone ? { name, phone } : []))
    return known.filter((contact, index) => known.map(lastDigits).indexOf(lastDigits(contact)) === index)
  }
}
