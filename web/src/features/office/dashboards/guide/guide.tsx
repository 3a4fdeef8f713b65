import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { Page } from '../../../../ui/page'
import { ROLES, TROUBLES, WORDS, YEAR, type Step } from './year'
import './guide.css'

/** The back-office's screens, by their address. */
export type Screens = Record<string, { entry: string; label: string; isAllowed: boolean }>

/** French punctuation stays on its word's line. */
const unbroken = (text: string): string => text.replace(/(?<=«) | (?=[»:;?])/g, '\u00a0')

function Steps({ steps, screens }: { steps: Step[]; screens: Screens }): ReactNode {
  return (
    <ol className="stack">
      {steps.map(({ screen, who, text }) => {
        const { entry, label, isAllowed } = screens[screen] ?? {}
        return (
          <li key={text}>
            <span className="muted">{entry} › </span>
            <strong>{isAllowed ? <Link to={screen}>{label}</Link> : label}</strong>
            <span className="muted small"> · {who}</span>
            <p>{unbroken(text)}</p>
          </li>
        )
      })}
    </ol>
  )
}

function Definitions({ of }: { of: [term: string, text: string][] }): ReactNode {
  return (
    <dl className="stack">
      {of.map(([term, text]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{unbroken(text)}</dd>
        </div>
      ))}
    </dl>
  )
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack guide" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}

export function Guide({ screens }: { screens: Screens }): ReactNode {
  return (
    <Page title="Guide du bureau" lead="Une année du club, et qui fait quoi.">
      <Part title="Qui fait quoi">
        <Definitions of={ROLES} />
      </Part>
      {YEAR.map(({ title, steps }) => (
        <Part key={title} title={title}>
          <Steps steps={steps} screens={screens} />
        </Part>
      ))}
      <Part title="Les mots du site">
        <Definitions of={WORDS} />
      </Part>
      <Part title="En cas de problème">
        {TROUBLES.map((text) => (
          <p key={text}>{unbroken(text)}</p>
        ))}
      </Part>
    </Page>
  )
}
