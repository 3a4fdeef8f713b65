import { CircleCheck, CircleDashed, PenLine } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { formatDate, fullName } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { seasonName } from '#shared/platform/season'
import type { OwnChecklist } from '#shared/season/memberships/checklist'
import { ALL_PIECES, PIECES, type Piece } from '#shared/season/memberships/checklist-rules'
import { Button } from '../../../../ui/button'
import { CertificateButton } from '../../../../ui/money/certificate-button'
import { Badge } from '../../../../ui/states'
import { STATES } from './pieces'
import { SigningDialog } from './signing-dialog'

const TO_SIGN: Piece[] = ['health', 'parental', 'image']

function Pieces({ checklist }: { checklist: OwnChecklist }): ReactNode {
  const rows = ALL_PIECES.map((piece) => {
    const state = STATES[piece](checklist)
    const isMissing = checklist.missing.includes(piece)
    return (
      state && (
        <div key={piece} data-tone={isMissing ? 'yellow' : 'green'}>
          <dt className="with-icon">
            {isMissing ? <CircleDashed aria-hidden /> : <CircleCheck aria-hidden />}
            {PIECES[piece]}
          </dt>
          <dd className={isMissing ? 'missing' : undefined}>{state}</dd>
        </div>
      )
    )
  })
  return (
    <dl className="pieces">
      {rows}
      {checklist.rules && (
        <div data-tone="green">
          <dt className="with-icon">
            <CircleCheck aria-hidden />
            Règlement du club
          </dt>
          <dd>Accepté le {formatDate(checklist.rules.date)}</dd>
        </div>
      )}
    </dl>
  )
}

/** A season that `isOver` asks for nothing more: it keeps its certificate, and consents that can be withdrawn. */
export function ChecklistCard({ checklist, isOver }: { checklist: OwnChecklist; isOver: boolean }): ReactNode {
  const { planName, category, paidCents, missing, canSign, isMinor, birthDate, image } = checklist
  const [signing, setSigning] = useState(false)
  const mustSign = !isOver && missing.some((piece) => TO_SIGN.includes(piece))
  const facts = [planName, category?.name, paidCents > 0 && `${formatEuros(paidCents)} réglés`]

  return (
    <section className="card stack" aria-label={`${fullName(checklist)}, saison ${seasonName(checklist.season)}`}>
      <header className="stack tight">
        <div className="row spread">
          <h3>{fullName(checklist)}</h3>
          {!isOver &&
            (missing.length > 0 ? <Badge tone="yellow">Incomplet</Badge> : <Badge tone="green">Complet</Badge>)}
        </div>
        <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {!isOver && <Pieces checklist={checklist} />}

      {mustSign && !canSign && (
        <p className="muted small">
          {isMinor
            ? 'Un parent signe ce dossier, depuis son propre compte ou sur papier.'
            : `${checklist.firstName} signe son dossier depuis son propre compte.`}
          {!birthDate && ' Si vous avez 18 ans ou plus, indiquez votre date de naissance dans votre profil.'}
        </p>
      )}
      <div className="row">
        {canSign && (!isOver || image.length > 0) && (
          <Button kind={mustSign ? 'primary' : 'secondary'} icon={PenLine} onClick={() => setSigning(true)}>
            {mustSign ? 'Compléter le dossier' : 'Modifier les autorisations'}
          </Button>
        )}
        <CertificateButton {...checklist} memberId={checklist.id} />
      </div>
      {signing && <SigningDialog checklist={checklist} onClose={() => setSigning(false)} />}
    </section>
  )
}
