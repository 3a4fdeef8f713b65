// No zod here: the public site shows prices.

/** Far above any club's budget, so a figure past it is a slip of the keyboard. */
export const MAX_CENTS = 1_000_000_00

/** `1234,50`: for an input or a spreadsheet. */
export function formatAmount(cents: number): string {
  const digits = String(Math.abs(cents)).padStart(3, '0')
  return `${cents < 0 ? '-' : ''}${digits.slice(0, -2)},${digits.slice(-2)}`
}

/** `1 234,50 €`, with the ordinary no-break space, which every font has. */
export const formatEuros = (cents: number): string =>
  `${formatAmount(cents).replace(/\B(?=(\d{3})+,)/g, '\u00a0')}\u00a0€`

/** Reads `12,50`, `12.5`, `1 234,50 €` or `1.234,50`. A lone mark before three digits is refused, not guessed at. */
export function parseAmount(typed: string): { cents: number } | { fault: string } {
  const text = typed
    .replace(/€|eur(os?)?/i, '')
    .replace('−', '-')
    .trim()
  const [, sign, whole = '', decimals = ''] =
    /^([+-]?)\s*(\d{1,3}(?:\s\d{3})+|\d*)(?:[.,](\d*))?$/.exec(text) ??
    /^([+-]?)(\d{1,3}(?:\.\d{3})+),(\d+)$/.exec(text) ??
    /^([+-]?)(\d{1,3}(?:,\d{3})+)\.(\d+)$/.exec(text) ??
    []
  if (!whole && !decimals) return { fault: 'Veuillez entrer un montant valide' }
  if (decimals.length > 2) return { fault: 'Un montant a au plus deux décimales' }
  const cents = Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0'))
  return { cents: sign === '-' && cents > 0 ? -cents : cents }
}

/** For a total that follows a form: what cannot be read yet counts for nothing. */
export function typedCents(typed: string): number {
  const amount = parseAmount(typed)
  return 'cents' in amount ? amount.cents : 0
}

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0)

/** `FR76 3000 …` */
export const formatIban = (iban: string): string => iban.replace(/.{4}(?=.)/g, '$& ')
