import { profile } from '#shared/people/members/members'
import { bareDigits, orFault, ZEROS, type Reading } from './values'

export interface Phone {
  number: string
  /** The words typed beside it. */
  remark?: string
}

/** A French number ends at its tenth digit, so that two may follow each other with a mere space. */
const FRENCH = /(?:(?:\+|00)33[ .-]?(?:\(0\) ?)?|0)[1-9](?:[ ./-]?\d){8}(?!\d|[ .-]\d{1,2}(?![\dh]| ?h|[ .-]\d))/.source
const ANY = /[+(]*\d(?:[ .()-]{0,2}\d){5,}/.source
const NUMBER = new RegExp(`(${FRENCH}|${ANY})`)

function readNumber(typed: string): Reading {
  const text = typed.replaceAll('/', ' ').replace(/^\((?!.*\))/, '')
  const digits = text.replace(/[ .-]/g, '')
  if (/^[1-9]\d{8}$/.test(digits)) return { value: `0${digits}`, repair: ZEROS }
  if (/^33[1-9]\d{8}$/.test(digits)) return { value: `+${digits}`, repair: 'signe + rétabli' }
  // One number, and the end of another.
  if (/^0[1-9]\d{10}/.test(digits) && typed.includes('/')) return { fault: '' }
  return orFault(profile.shape.phone, text, '')
}

const tidy = (words = ''): string | undefined =>
  words
    .replace(/[\s()[\]:;,/|–-]+/g, ' ')
    .trim()
    .replace(/^(?:ou|et)\b ?| (?:ou|et)$/g, '') || undefined

/** `06 39 98 00 01 (mère) / 06 39 98 00 02`, or `Papa : 06 39 98 00 02`. */
export function readPhones(text: string): Reading<Phone[]> {
  const fault = { fault: "n'est pas un numéro de téléphone" }
  if (text.length > 300) return fault
  const bare = bareDigits(text)
  const whole = readNumber(bare)
  // The pieces are words and numbers in turn.
  const pieces = bare.split(NUMBER)
  if ('value' in whole && pieces.length <= 3) return { ...whole, value: [{ number: whole.value }] }

  const side = tidy(pieces[0]) ? -1 : 1
  const phones: Phone[] = []
  let repair: string | undefined
  for (let at = 1; at < pieces.length; at += 2) {
    const reading = readNumber(pieces[at] ?? '')
    // Among words, a short run of digits is a date or a piece of a number.
    if (!('value' in reading) || reading.value.replace(/\D/g, '').length < 9) return fault
    phones.push({ number: reading.value, remark: tidy(pieces[at + side]) })
    repair ??= reading.repair
  }
  const hasStrayDigits = pieces.some(
    (piece, at) => at % 2 === 0 && /\d\d(?! ?h)/.test(piece.replace(/(?<=h)\d\d|\(.*\)/g, '')),
  )
  return phones.length > 0 && !hasStrayDigits ? { value: phones, repair } : fault
}
