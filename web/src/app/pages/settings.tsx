import { KeyRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { useMe } from '../../lib/me'
import { LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'

export function SettingsPage(): ReactNode {
  return (
    <Page title="Paramètres">
      <section className="card row spread">
        <div>
          <h2>Compte</h2>
          <p className="muted">{useMe()?.email}</p>
        </div>
        <LinkButton icon={KeyRound} to="/update-password">
          Changer de mot de passe
        </LinkButton>
      </section>
    </Page>
  )
}
