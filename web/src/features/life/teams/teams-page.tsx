import { Shield, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useList } from '../../../lib/queries'
import { Page } from '../../../ui/page'
import { Badge, Empty, Loaded, Skeleton } from '../../../ui/states'
import './teams-page.css'

export function TeamsPage(): ReactNode {
  return (
    <Page title="Nos équipes" lead="Elles portent les couleurs du club en interclubs">
      <Loaded
        query={useList('GET /api/public/teams')}
        failure="Une erreur est survenue lors du chargement des équipes."
        skeleton={<Skeleton layout="grid" height="9rem" />}
      >
        {(teams) =>
          teams.length === 0 ? (
            <Empty icon={Shield} title="Aucune équipe n'est engagée pour le moment." />
          ) : (
            <ul className="grid teams">
              {teams.map(({ id, name, division, description }) => (
                <li key={id} className="card">
                  <Shield aria-hidden />
                  <div className="stack tight">
                    <h2>{name}</h2>
                    <Badge tone="lime" icon={Trophy}>
                      {division}
                    </Badge>
                    {description && <p className="muted lines">{description}</p>}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  )
}
