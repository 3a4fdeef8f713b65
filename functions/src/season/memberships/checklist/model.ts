import type { HealthProof, Medium } from '#shared/season/memberships/checklist-rules'

export interface Signature {
  date: string
  /** The account that signed online. Without one, it came on paper or by the enrolment form. */
  signerId?: string
  byForm?: boolean
}

export const FORM_SIGNER = "la famille, sur le formulaire d'inscription"

export interface Papers {
  /** The club's rules, which only the enrolment form asks for. */
  rules?: Signature
  /** Never the questionnaire's answers, which are health data. */
  health?: Signature & { kind: HealthProof }
  parental?: Signature & { leavesAlone: boolean }
  /** One answer per signer. */
  image?: (Signature & { media: Medium[] })[]
}

/** What one member has handed in for one season. Payments and licences are read where they are kept. */
export interface ChecklistRecord {
  memberId: string
  season: number
  papers?: Papers
  remindedAt?: string
  /** Of the papers: a reminder leaves it alone. */
  version?: number
}

const later = <Paper extends Signature>(kept?: Paper, other?: Paper): Paper | undefined =>
  other && other.date > (kept?.date ?? '') ? other : kept

/** Of each piece the latest, and of the image consent each signer's latest. */
export function mergePapers(kept: Papers = {}, other: Papers = {}): Papers {
  const answers = [...(other.image ?? []), ...(kept.image ?? [])].toSorted((a, b) => a.date.localeCompare(b.date))
  return {
    rules: later(kept.rules, other.rules),
    health: later(kept.health, other.health),
    parental: later(kept.parental, other.parental),
    image: [...new Map(answers.map((answer) => [answer.signerId, answer])).values()],
  }
}
