import type { ReactNode } from 'react'
import type { LineFault } from '#shared/money/bank/statements'
import { plural } from '#shared/platform/format'
import { Banner } from '../../../ui/states'

export function Faults({ errors }: { errors: LineFault[] }): ReactNode {
  if (errors.length === 0) return null
  return (
    <Banner kind="warning">
      <p>
        <strong>{plural(errors.length, 'ligne non lue', 'lignes non lues')}</strong>
      </p>
      <ul className="bank-scroll lines small" tabIndex={0} aria-label="Lignes non lues">
        {errors.map(({ line, message }, index) => (
          <li key={index}>
            Ligne {line} : {message}
          </li>
        ))}
      </ul>
    </Banner>
  )
}
