import { useState, type ReactNode } from 'react'
import type { DebtChoice } from '#shared/money/dues/dues-rules'
import { hasCode } from '../../lib/errors'
import { Radios, toOptions } from '../control'
import { Banner } from '../states'

const CHOICES: Record<DebtChoice, string> = {
  'write-off': 'Effacer la dette : plus rien ne sera à payer ni à rembourser, et les recettes sont corrigées',
  keep: 'Garder la dette : elle reste dans « Sommes dues », à son nom',
}

interface DebtQuestion {
  question: ReactNode
  /** Gives whether the erasure was made. If not, the question now shows. */
  attempt: (erase: (debt?: DebtChoice) => Promise<unknown>) => Promise<boolean>
}

/** For a dialog that erases someone: the server says if they owe something, so that a stale page asks too. */
export function useDebtQuestion(): DebtQuestion {
  const [asked, setAsked] = useState<string>()
  const [debt, setDebt] = useState<DebtChoice>()
  return {
    question: asked && (
      <Banner kind="warning">
        <Radios
          legend={asked}
          options={toOptions(CHOICES)}
          value={debt}
          onChange={(value) => setDebt(value as DebtChoice)}
        />
      </Banner>
    ),
    attempt: (erase) =>
      erase(debt).then(
        () => true,
        (error: unknown) => {
          if (!hasCode(error, 'has_debt')) throw error
          setAsked((error as Error).message)
          return false
        },
      ),
  }
}
