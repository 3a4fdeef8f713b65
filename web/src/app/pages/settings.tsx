import { KeyRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { SignOutEverywhere } from '../../features/accounts/sign-out-everywhere'
import { TotpCard } from '../../features/accounts/totp-card'
import { CalendarFeed } from '../../features/agenda/calendar-feed'
import { MailPreferences } from '../../features/preferences/mail-preferences'
import { MyData } from '../../features/privacy/my-data'
import { ProfileForm } from '../../features/profile/profile-form'
import { useMe } from '../../lib/me'
import { useUrlState } from '../../lib/url-state'
import { LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'
import { Tabs } from '../../ui/tabs'
import './settings.css'

export function SettingsPage(): ReactNode {
  const me = useMe()
  const [url] = useUrlState()
  const family = me?.members ?? []
  const shown = family.find(({ id }) => id === url.get('member')) ?? family[0]
  const tabs = family.map(({ id, firstName }) => ({ to: `?member=${id}`, label: firstName, current: id === shown?.id }))

  return (
    <div className="settings">
      <Page title="Paramètres">
        <section className="card row spread">
          <div>
            <h2>Compte</h2>
            <p className="muted lines">{me?.email}</p>
          </div>
          <div className="row">
            <LinkButton icon={KeyRound} to="/update-password">
              Changer de mot de passe
            </LinkButton>
            <SignOutEverywhere />
          </div>
        </section>
        <section className="card stack">
          <h2>Informations personnelles</h2>
          {tabs.length > 1 && <Tabs label="Membres de la famille" tabs={tabs} />}
          {shown && <ProfileForm memberId={shown.id} />}
        </section>
        <MailPreferences />
        <CalendarFeed />
        <TotpCard isOffered={Boolean(me?.roles.length)} />
        <MyData />
      </Page>
    </div>
  )
}
