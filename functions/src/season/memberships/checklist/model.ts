import type { HealthProof, Medium } from '#shared/season/memberships/checklist-rules'

export interface Signature {
  date: string
  /** The account that signed online. Without one, it came on paper. */
  signerId?: string
}

export interface Papers {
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
