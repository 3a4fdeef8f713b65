import type { ReactNode } from 'react'
import './facts.css'

/** Labels with their values. One without a value is left out. */
export function Facts({ of }: { of: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="fact-list">
      {of
        .filter(([, value]) => Boolean(value))
        .map(([label, value], index) => (
          <div key={index}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}
