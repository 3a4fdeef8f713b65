// What banks' words say of a row: its direction, its state, or that it is no movement.
import { fold, MONTHS } from '#shared/platform/format'

export type Side = 'in' | 'out'

/** From a cell that holds nothing but a direction. */
export function sideNamed(text: string): Side | undefined {
  const word = /^[+−–-]$/.test(text) ? text : fold(text)
  if (/^([−–-]|d|d[brt]|dbit|deb|debit(eur)?|depense|sortie|sortant|decaissement|out|outgoing|expense)$/.test(word))
    return 'out'
  if (/^(\+|c|c[rt]|crdt|cred|credit(eur)?|recette|entree|entrant|encaissement|in|incoming|income)$/.test(word))
    return 'in'
}

export const undoesPayment = (text: string): boolean =>
  /\b(annul|rembours|remb\b|rbt\b|avoir\b|extourn|retro|regul|rejet|impaye|contre ?pass|refund|revers)/.test(fold(text))

const INCOMING =
  /^(depot|dep|rem|interets(?! debiteurs))\b|\b(recue?|entrant|(votre|notre|ma) faveur|remise|versement|encaissement|recette|ajout|topup|directdep|deposit|(?<!(echeance|remboursement) (de )?)credit(?! (card|agricole|mutuel|cooperatif|lyonnais)))\b/
const OUTGOING =
  /^(cb|carte|card|achat|retrait|prlv|prelevement|frais|commission|interets debiteurs|(paiement|facture) (par )?(cb|carte)|fee|srvchg|atm|pos|cash|payment|repeatpmt)\b|\b(emis|faveur tiers|en faveur d[eu]s?|sortant|depense|(direct)?debit)\b/

/** From a transaction's type, or the start of a label. « Virement » and « Chèque » go both ways. */
export function sideImplied(text: string): Side | undefined {
  const words = fold(text).replace('carte de credit', 'carte')
  // For most banks, a direct debit that is « reçu » is paid, and one that is « émis » is collected.
  if (/^(prlv|prelevement)s?( sepa)? (recu|emis)/.test(words)) return undefined
  const [into, out] = [words.search(INCOMING), words.search(OUTGOING)]
  if (into >= 0 && (out < 0 || into < out || /\brecue?\b/.test(words))) return 'in'
  return out >= 0 ? 'out' : undefined
}

/** Why a row with this state has not moved the account. */
export function whyUnsettled(state: string): string | undefined {
  const words = fold(state)
  if (
    /\b(attente|en cours|a venir|pending|processing|autorisation|planifie|programme|scheduled|non (execute|comptabilise))/.test(
      words,
    )
  )
    return "Opération en attente : elle viendra d'un prochain relevé"
  if (
    /\b(renvoye|annule|refuse|rejete|echec|echoue|expire|revert|reversed|declined|cancel|failed|rejected)/.test(words)
  )
    return "Opération annulée ou refusée : elle n'a pas touché le compte"
}

export const NO_MOVEMENT = "Un solde ou un total n'est pas une opération"

const SUMMARY_WORDS = new Set([
  ...'ancien nouveau solde soldes crediteur debiteur initial final precedent comptable intermediaire actuel'.split(' '),
  ...'disponible provisoire report reporte reporter debut fin depart ouverture cloture periode mois journee'.split(' '),
  ...'releve compte votre arrete date valeur venir jour total totaux sous general operations mouvements'.split(' '),
  ...'debit debits credit credits opening closing starting ending previous balance eur euros'.split(' '),
  ...'courant bancaire ccp anterieur exercice new current available brought carried forward'.split(' '),
  ...'a au d de des du en l la le n'.split(' '),
  ...MONTHS.map(fold),
])

/** « SOLDE CREDITEUR AU 30/11 » is one, and « SOLDE FACTURE 12 » is a payment. */
export function isSummaryLabel(label: string): boolean {
  const words = fold(label).split(' ')
  if (/^((ancien|nouveau) solde|solde( crediteur| debiteur| initial| final| comptable)? au \d)/.test(words.join(' ')))
    return true
  if (/^(a nouveaux?|(position|situation|avoir) au( \d+)+)$/.test(words.join(' '))) return true
  const isNamed = words.slice(0, 2).some((word) => /^(soldes?|balance|report|total|totaux)$/.test(word))
  // Total is also a petrol station.
  if (!isNamed || /^total( \d+)*$/.test(words.join(' '))) return false
  return words.every((word) => SUMMARY_WORDS.has(word) || /^\d+(er)?$/.test(word))
}
