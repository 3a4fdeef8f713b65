import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { Page } from '../../ui/page'
import { ROLES, YEAR, type Step } from './year'
import './guide.css'

/** The back-office's screens, by their address under `/admin/`. */
export type Screens = Record<string, { label: string; isAllowed: boolean }>

function Steps({ steps, screens }: { steps: Step[]; screens: Screens }): ReactNode {
  return (
    <ol className="stack">
      {steps.map(({ screen, who, text }) => {
        const { label, isAllowed } = screens[screen] ?? {}
        return (
          <li key={text}>
            <strong>{isAllowed ? <Link to={`/admin/${screen}`}>{label}</Link> : label}</strong>
            <span className="muted small"> · {who}</span>
            <p>{text}</p>
          </li>
        )
      })}
    </ol>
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
        <dl className="stack">
          {ROLES.map(([role, text]) => (
            <div key={role}>
              <dt>{role}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </Part>
      {YEAR.map(({ title, steps }) => (
        <Part key={title} title={title}>
          <Steps steps={steps} screens={screens} />
        </Part>
      ))}
      <Part title="En cas de problème">
        <p>
          Un mot de passe perdu se remplace avec « Mot de passe oublié ? », sur la page de connexion. Le « Journal » dit
          aux administrateurs qui a modifié quoi.
        </p>
        <p>
          Si un message d'erreur donne une référence, transmettez-la à la personne qui a installé le site. C'est elle
          aussi qui restaure une sauvegarde, et qui rouvre l'accès quand plus aucun administrateur ne peut se connecter.
        </p>
      </Part>
    </Page>
  )
}
