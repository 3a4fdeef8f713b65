import type { ReactNode } from 'react'
import { formatList, plural } from '#shared/platform/format'
import { Banner } from './states'

const NAMES_SHOWN = 12

interface Props {
  mailCount: number
  alreadyMailedCount: number
  /** Names. */
  unreachable: string[]
}

/** Whom a reminder is about to reach, and whom it cannot. */
export function ReachSummary({ mailCount, alreadyMailedCount, unreachable }: Props): ReactNode {
  const more = unreachable.length - NAMES_SHOWN
  const names = [...unreachable.slice(0, NAMES_SHOWN), ...(more > 0 ? [plural(more, 'autre')] : [])]
  return (
    <>
      <Banner kind="info">
        <p>{mailCount > 0 ? `${plural(mailCount, 'email')} à envoyer.` : 'Aucun email à envoyer.'}</p>
        {alreadyMailedCount > 0 && (
          <p>
            {plural(alreadyMailedCount, 'adresse a déjà été relancée', 'adresses ont déjà été relancées')} aujourd'hui.
          </p>
        )}
      </Banner>
      {names.length > 0 && <Banner kind="warning">Sans adresse email, à voir au gymnase : {formatList(names)}.</Banner>}
    </>
  )
}
