import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { useClub } from '../../../../lib/queries'
import { HowToReach, LegalDocument } from './document'

export function LegalPage(): ReactNode {
  const club = useClub()
  const identity = Object.entries({
    Nom: club.name,
    'Forme juridique': club.legalForm,
    Inscription: club.registerReference,
    'SIRET ou SIREN': club.siret,
    Adresse: club.address && `${club.venue}\n${club.address}`,
    Téléphone: club.phone,
    Email: club.email,
    'Direction de la publication': club.publisher ?? 'La présidence du club',
  }).filter(([, value]) => value)

  return (
    <LegalDocument title="Mentions légales">
      <h2>Éditeur du site</h2>
      <dl className="stack tight">
        {identity.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="lines">{value}</dd>
          </div>
        ))}
      </dl>
      <h2>Hébergeur</h2>
      <p>Amazon Web Services EMEA SARL, 38 avenue John F. Kennedy, L-1855 Luxembourg.</p>
      <h2>Contenus</h2>
      <p>
        Les textes et les images de ce site appartiennent au club ou à leurs auteurs. Vous pouvez signaler une erreur,
        exercer un droit de réponse ou demander le retrait d'une photo <HowToReach />.
      </p>
      <h2>Données personnelles</h2>
      <p>
        La <Link to={PATHS.privacy}>politique de confidentialité</Link> dit ce que le club conserve, et pourquoi.
      </p>
    </LegalDocument>
  )
}
