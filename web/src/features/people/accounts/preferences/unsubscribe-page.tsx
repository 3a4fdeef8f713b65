import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { MAIL_TOPIC_LABELS, topicOfToken, type MailTopic } from '#shared/platform/mail-topics'
import { PATHS } from '#shared/platform/paths'
import { useAction, useWrite } from '../../../../lib/queries'
import { useLinkValue } from '../../../../lib/url-state'
import { Button } from '../../../../ui/button'
import { Page } from '../../../../ui/page'
import { Banner, ErrorBanner } from '../../../../ui/states'

function Offer({ token, topic }: { token: string; topic: MailTopic }): ReactNode {
  const [state, setState] = useState<'asking' | 'off' | 'on'>('asking')
  const unsubscribe = useWrite('POST /api/public/unsubscribe/{token}')
  const undo = useWrite('DELETE /api/public/unsubscribe/{token}')
  const isOff = state === 'off'
  const { run, pending, error } = useAction(async () => {
    await (isOff ? undo : unsubscribe)({ params: { token } })
    setState(isOff ? 'on' : 'off')
  })
  const mails = `les emails «\u00a0${MAIL_TOPIC_LABELS[topic]}\u00a0»`

  return (
    <section className="card stack">
      {state === 'asking' ? (
        <p>Ne plus recevoir {mails} à cette adresse&nbsp;?</p>
      ) : (
        <Banner kind="success">
          <p>{isOff ? `Vous ne recevrez plus ${mails}.` : `Vous recevrez de nouveau ${mails}.`}</p>
        </Banner>
      )}
      <p className="muted">Les messages essentiels, comme une séance annulée, vous sont toujours envoyés.</p>
      <ErrorBanner error={error} failure="Votre choix n'a pas pu être enregistré." />
      <Button kind={isOff ? 'secondary' : 'primary'} pending={pending} onClick={() => void run()}>
        {isOff ? 'Me réabonner' : 'Me désabonner'}
      </Button>
    </section>
  )
}

/** Opening the link only asks: a mail scanner that follows it unsubscribes nobody. */
export function UnsubscribePage(): ReactNode {
  const token = useLinkValue('token')
  const topic = topicOfToken(token)
  return (
    <div className="narrow-page">
      <Page title="Se désabonner">
        {topic ? (
          <Offer key={token} token={token} topic={topic} />
        ) : (
          <Banner kind="error">
            <p>Ce lien de désabonnement est incomplet. Ouvrez-le de nouveau depuis l'email.</p>
          </Banner>
        )}
        <p>
          Avec un compte, vous pouvez <Link to={PATHS.settings}>choisir tous vos emails</Link>.
        </p>
      </Page>
    </div>
  )
}
