import { CircleAlert, CircleCheck, Info, RotateCw, TriangleAlert, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { explain, hasCode } from '../lib/errors'
import { Button, IconButton } from './button'

const KINDS = {
  error: { tone: 'red', Icon: CircleAlert },
  warning: { tone: 'yellow', Icon: TriangleAlert },
  success: { tone: 'green', Icon: CircleCheck },
  info: { tone: 'blue', Icon: Info },
}

interface BannerProps {
  kind: keyof typeof KINDS
  onDismiss?: () => void
  children?: ReactNode
}

export function Banner({ kind, onDismiss, children }: BannerProps): ReactNode {
  const { tone, Icon } = KINDS[kind]
  return (
    <div className="banner" data-tone={tone} role={kind === 'error' ? 'alert' : 'status'}>
      <Icon aria-hidden />
      <div className="stack tight">{children}</div>
      {onDismiss && <IconButton icon={X} label="Masquer ce message" onClick={onDismiss} />}
    </div>
  )
}

/** For a date in no accounting period. It opens another tab, so that the form keeps what was typed. */
export function PeriodLink(): ReactNode {
  return (
    <a href="/admin/accounting/periods" target="_blank" rel="opener">
      Créer la période comptable
    </a>
  )
}

interface ErrorBannerProps extends Omit<BannerProps, 'kind'> {
  error: unknown
  /** What to say when the error names no cause that the person could act on. */
  failure: string
  onRetry?: () => unknown
}

/** Shows nothing without an error. */
export function ErrorBanner({ error, failure, onRetry, onDismiss, children }: ErrorBannerProps): ReactNode {
  if (!error) return null
  const { message, hint, requestId } = explain(error, failure)
  if (hasCode(error, 'newcomer', 'newcomer_limit'))
    return (
      <Banner kind="info" onDismiss={onDismiss}>
        <p>{message}</p>
        <Link to="/preinscription">Rejoindre le club</Link>
      </Banner>
    )
  const banner = (
    <Banner kind="error" onDismiss={onDismiss}>
      <p>{message}</p>
      {hint && <p className="small">{hint}</p>}
      {hasCode(error, 'no_period') && <PeriodLink />}
      {hasCode(error, 'membership_required') && <Link to="/membership">Voir mon adhésion</Link>}

      {onRetry && (
        <Button icon={RotateCw} onClick={() => void onRetry()}>
          Réessayer
        </Button>
      )}
      {children}
    </Banner>
  )
  if (!requestId) return banner
  // Outside the alert, so that a screen reader does not spell it out at every refusal.
  return (
    <div className="stack tight">
      {banner}
      <p className="muted small lines">Référence : {requestId}</p>
    </div>
  )
}
