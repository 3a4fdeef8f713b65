import { useState, type ReactNode } from 'react'
import type { OwnDue } from '#shared/money/dues/dues'
import { formatEuros } from '#shared/platform/money'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/page'
import { DueDialog } from './due-dialog'
import { RemindDialog } from './remind-dialog'

export function MemberDues({ dues }: { dues: OwnDue[] }): ReactNode {
  const [opened, setOpened] = useState<string>()
  const [reminded, setReminded] = useState<string[]>()
  return (
    <Card title="Autres sommes dues">
      {dues.length === 0 ? (
        <p className="muted">Rien d'autre à régler dans cette famille.</p>
      ) : (
        <ul className="ruled">
          {dues.map(({ id, label, name, dueCents }) => (
            <li key={id}>
              <div>
                {label}
                <p className="muted small">
                  {name} · {dueCents < 0 ? 'à rembourser' : 'reste'} {formatEuros(Math.abs(dueCents))}
                </p>
              </div>
              <Button kind="quiet" aria-label={`Ouvrir : ${label}, ${name}`} onClick={() => setOpened(id)}>
                Ouvrir
              </Button>
            </li>
          ))}
        </ul>
      )}
      {opened && <DueDialog id={opened} onRemind={() => setReminded([opened])} onClose={() => setOpened(undefined)} />}
      {reminded && <RemindDialog dueIds={reminded} onClose={() => setReminded(undefined)} />}
    </Card>
  )
}
