import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { MemberDashboard } from '#shared/office/dashboards/member'
import { NEWCOMER_LIMITS } from '#shared/people/newcomers'
import { formatList, formatLongDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { PATHS } from '#shared/platform/paths'
import { seasonName } from '#shared/platform/season'
import { useMe } from '../../lib/me'
import { NewcomerNotice } from '../../ui/people/newcomer-notice'
import { Banner } from '../../ui/states'

/** What awaits the family, each with the way to it. */
export function Notices({ dossiers, dueCents, renewal, isNewAccount, isProfileComplete }: MemberDashboard): ReactNode {
  const me = useMe()
  const toSign = dossiers?.toSign ?? []
  const needsFirstSteps =
    isNewAccount && !dossiers && me?.members.length === 1 && me.roles.length === 0 && !me.isNewcomer
  return (
    <>
      <NewcomerNotice>
        Bienvenue ! Pour découvrir le club, réservez jusqu'à {NEWCOMER_LIMITS.seats} places, pour vous ou{' '}
        <Link to={PATHS.family}>vos enfants</Link>.
      </NewcomerNotice>
      {/* Someone who signed up in order to answer an invitation lands here. */}
      {me?.hasInvitation ? (
        <Banner kind="info">
          <p>Une famille vous a envoyé une invitation.</p>
          <Link to={PATHS.family}>Voir l'invitation</Link>
        </Banner>
      ) : (
        needsFirstSteps && (
          <Banner kind="info">
            <p>
              Bienvenue ! <Link to={PATHS.family}>Ajoutez vos enfants</Link> s'ils jouent, puis{' '}
              <Link to={PATHS.preinscription}>faites la pré-inscription</Link>.
            </p>
          </Banner>
        )
      )}
      {renewal && (
        <Banner kind="info">
          <p>
            Les inscriptions {seasonName(renewal.season)} sont ouvertes jusqu'au {formatLongDate(renewal.endsAt)}.{' '}
            <Link to={PATHS.preinscription}>Renouveler pour {formatList(renewal.firstNames)}</Link>
          </p>
        </Banner>
      )}
      {!isProfileComplete && (
        <Banner kind="info">
          <p>
            Votre profil est incomplet. <Link to={PATHS.settings}>Compléter mon profil</Link>
          </p>
        </Banner>
      )}
      {(toSign.length > 0 || dueCents > 0) && (
        <Banner kind="warning">
          <p>
            {toSign.length > 0 && `Dossier à compléter pour ${formatList(toSign)}. `}
            {dueCents > 0 && `Il reste ${formatEuros(dueCents)} à régler. `}
            <Link to={PATHS.membership}>{dossiers ? 'Voir mon adhésion' : 'Voir le détail'}</Link>
          </p>
        </Banner>
      )}
    </>
  )
}
