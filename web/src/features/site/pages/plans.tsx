import { Check, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { formatEuros } from '#shared/platform/money'
import { PATHS } from '#shared/platform/paths'
import type { Home } from '#shared/site/pages/site'
import { useSignedIn } from '../../../lib/me'
import { LinkButton } from '../../../ui/button'
import { Empty } from '../../../ui/states'

const TONES: Partial<Record<Home['plans'][number]['category'], string>> = { youth: 'purple', competition: 'green' }

export function Plans({ plans }: Pick<Home, 'plans'>): ReactNode {
  const signedIn = useSignedIn()
  // `/register` would only send a member to their dashboard.
  const target = signedIn ? PATHS.preinscription : PATHS.register
  if (plans.length === 0)
    return (
      <Empty icon={Users} title="Les cotisations ne sont pas encore disponibles. Veuillez réessayer ultérieurement." />
    )
  return (
    <>
      <div className="plan-offers">
        {plans.map(({ id, name, priceCents, description, features, category }) => (
          <article key={id} className="card plan-offer" data-tone={TONES[category] ?? 'blue'}>
            <header>
              <h3>{name}</h3>
              <p>
                <strong>{formatEuros(priceCents).replace(',00', '')}</strong> / an
              </p>
            </header>
            {description && <p className="muted lines">{description}</p>}
            <ul className="stack tight">
              {features.map((feature, index) => (
                <li key={index} className="with-icon">
                  <Check aria-hidden />
                  {feature}
                </li>
              ))}
            </ul>
            <LinkButton to={target} aria-label={`S'inscrire : ${name}`}>
              S'inscrire
            </LinkButton>
          </article>
        ))}
      </div>
      {!signedIn && (
        <p>
          Pour vous ou vos enfants, sans créer de compte : <Link to={PATHS.join}>remplissez la pré-inscription</Link>.
        </p>
      )}
    </>
  )
}
