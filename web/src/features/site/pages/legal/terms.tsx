import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { useClub } from '../../../../lib/queries'
import { HowToReach, LegalDocument } from './document'

export function TermsPage(): ReactNode {
  const { name } = useClub()
  return (
    <LegalDocument title="Conditions d'utilisation">
      <h2>Le service</h2>
      <p>
        Ce site est celui du club {name}. Il sert à suivre la vie du club, à s'inscrire aux séances et à gérer son
        adhésion. Il est gratuit, et peut être interrompu pour maintenance.
      </p>
      <h2>Votre compte</h2>
      <ul>
        <li>Un compte ne vaut ni adhésion ni licence : celles-ci relèvent des statuts et du règlement du club.</li>
        <li>Vous donnez des informations exactes, et gardez votre mot de passe pour vous.</li>
        <li>Un enfant de moins de 15 ans est inscrit par son représentant légal, depuis le compte de celui-ci.</li>
      </ul>
      <h2>Inscriptions aux séances</h2>
      <p>
        Les places sont attribuées dans l'ordre des inscriptions, puis de la liste d'attente. En cas d'empêchement,
        annulez : votre place ira à quelqu'un d'autre. Le club peut modifier ou annuler une séance.
      </p>
      <h2>Commandes et notes de frais</h2>
      <p>
        Aucun paiement ne se fait sur ce site : commandes et cotisations se règlent auprès du club. Une note de frais
        n'est remboursée qu'après sa validation.
      </p>
      <h2>Bonne conduite</h2>
      <p>
        Vos commentaires restent courtois, et ce qui est réservé aux membres ne se diffuse pas au-dehors. Le club peut
        suspendre un compte qui manque à ces règles.
      </p>
      <h2>Fermer votre compte</h2>
      <p>
        Vous pouvez le demander à tout moment, <HowToReach />. La{' '}
        <Link to={PATHS.privacy}>politique de confidentialité</Link> dit ce que deviennent vos données. Ces conditions
        sont soumises au droit français.
      </p>
    </LegalDocument>
  )
}
