import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useClub } from '../../../lib/club'
import { HowToReach, LegalDocument } from './document'

export function PrivacyPage(): ReactNode {
  const { name } = useClub()
  return (
    <LegalDocument title="Politique de confidentialité">
      <h2>Qui est responsable de vos données</h2>
      <p>
        Le club, {name}, dont les coordonnées figurent dans les <Link to="/legal">mentions légales</Link>. Il ne vend
        aucune donnée et n'en fait aucun usage publicitaire.
      </p>
      <h2>Ce que le club conserve, et pourquoi</h2>
      <ul>
        <li>
          Pour gérer votre compte et votre adhésion : identité, date de naissance, genre, coordonnées, licence et
          classements, inscriptions aux séances, présences et commandes. Sans les champs obligatoires, le compte ne peut
          pas être créé.
        </li>
        <li>
          Pour tenir sa comptabilité, comme la loi le demande : cotisations, factures, notes de frais et justificatifs.
        </li>
        <li>Pour la sécurité du service, dans son intérêt légitime : un journal des actions de ses responsables.</li>
        <li>Avec votre accord, que vous pouvez retirer : votre image.</li>
      </ul>
      <p>Les réponses au questionnaire de santé restent chez vous : seule votre attestation est enregistrée.</p>
      <h2>Qui y a accès</h2>
      <ul>
        <li>Les responsables du club, chacun selon son rôle.</li>
        <li>
          Les personnes connectées voient le nom et le commentaire des adultes inscrits à une séance. Ceux d'un mineur
          ne sont montrés qu'à sa famille, aux entraîneurs et aux administrateurs. Un visiteur ne voit aucun inscrit.
        </li>
        <li>La Fédération Française de Badminton, pour votre licence.</li>
        <li>Amazon Web Services, qui héberge le site et envoie ses emails pour le compte du club.</li>
      </ul>
      <h2>Combien de temps</h2>
      <p>
        Pendant votre adhésion, puis trois ans au plus. Les pièces comptables sont gardées dix ans. Quand un compte est
        supprimé, la personne est anonymisée et les comptes du club restent entiers.
      </p>
      <h2>Cookies et traceurs</h2>
      <p>
        Ce site ne dépose aucun cookie et ne mesure pas son audience. Votre navigateur garde seulement ce qui est
        nécessaire au service, comme votre session. La carte d'OpenStreetMap n'est chargée que si vous la demandez.
      </p>
      <h2>Vos droits</h2>
      <p>
        Vous pouvez consulter vos données et celles de vos enfants, en obtenir une copie, les faire corriger ou effacer,
        limiter leur usage ou vous y opposer, depuis vos <Link to="/settings">paramètres</Link> ou <HowToReach />. Vous
        pouvez aussi adresser une réclamation à la <a href="https://www.cnil.fr">CNIL</a>.
      </p>
    </LegalDocument>
  )
}
