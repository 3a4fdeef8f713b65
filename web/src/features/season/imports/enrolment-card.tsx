import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { PAYMENT_MEANS } from '#shared/money/dues/dues-rules'
import { plural } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { seasonAt, seasonName } from '#shared/platform/season'
import { IMPORTED_MEANS, type EnrolChoices, type EnrolmentPreview } from '#shared/season/imports/enrolments'
import { useHolds } from '../../../lib/me'
import { useAction, useWrite } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Button } from '../../../ui/button'
import { Checkbox } from '../../../ui/control'
import { Amounts } from '../../../ui/money/amounts'
import { Banner, ErrorBanner } from '../../../ui/states'
import { Choice } from './choice'

type FilePlan = EnrolmentPreview['filePlans'][number]

const PAYMENTS = [
  { value: 'before', label: 'Déjà comptées ailleurs' },
  { value: 'book', label: 'À saisir en comptabilité' },
]
const MEANS = IMPORTED_MEANS.map((value) => ({ value, label: PAYMENT_MEANS[value] }))

interface Props {
  choices?: EnrolChoices
  preview?: EnrolmentPreview
  onChange: (choices?: EnrolChoices) => void
}

export function EnrolmentCard({ choices, preview, onChange }: Props): ReactNode {
  return (
    <section className="card stack" aria-label="Adhésions">
      <h2>Adhésions</h2>
      <Checkbox checked={Boolean(choices)} onChange={(isOn) => onChange(isOn ? {} : undefined)}>
        <span>Enregistrer aussi leurs adhésions, avec ce qu'ils ont payé</span>
      </Checkbox>
      {choices && preview && (
        <>
          <Settings choices={choices} preview={preview} onChange={onChange} />
          <Money {...preview} />
        </>
      )}
    </section>
  )
}

function Settings({ choices, preview, onChange }: Required<Props>): ReactNode {
  const [running, isAdmin] = [seasonAt(useNow()), useHolds('admin')]
  const createPlan = useWrite('POST /api/plans')
  const options = [
    { value: '', label: "Pas d'adhésion" },
    ...preview.plans.map(({ id, name, priceCents }) => ({ value: id, label: `${name}, ${formatEuros(priceCents)}` })),
  ]

  const planOf = ({ label, planId }: FilePlan): string | null => {
    const chosen = choices.plans?.find((each) => each.label === label)
    return chosen ? chosen.planId : planId
  }
  /** A plan that costs less than the file asks would enrol nobody. */
  function lacksPlan(filePlan: FilePlan): boolean {
    const plan = preview.plans.find(({ id }) => id === planOf(filePlan))
    return !plan || (plan.name !== filePlan.label && plan.priceCents < (filePlan.priceCents ?? 0))
  }
  function choose(...chosen: NonNullable<EnrolChoices['plans']>): void {
    const others = (choices.plans ?? []).filter(({ label }) => !chosen.some((each) => each.label === label))
    onChange({ ...choices, plans: [...others, ...chosen] })
  }
  const create = useAction(async ({ label, priceCents = 0, category }: FilePlan) => {
    const { id } = await createPlan({ body: { name: label, priceCents, category } })
    // A new plan must not be suggested for the others, just because it has their price.
    choose(
      ...preview.filePlans.map((each) => ({ label: each.label, planId: each.label === label ? id : planOf(each) })),
    )
  })

  return (
    <>
      <div className="grid import-columns">
        <Choice
          label="Saison"
          options={[running - 1, running, running + 1].map((year) => ({
            value: String(year),
            label: seasonName(year),
          }))}
          value={String(choices.season ?? preview.season)}
          onChange={(season) => onChange({ ...choices, season: Number(season) })}
        />
        <Choice
          label="Sommes déjà payées"
          hint={
            choices.bookAs
              ? 'Chaque paiement devient une écriture. Les chèques attendront une remise en banque.'
              : 'Aucune écriture : elles sont dans vos soldes de départ, ou vous les saisirez depuis vos relevés.'
          }
          options={PAYMENTS}
          value={choices.bookAs ? 'book' : 'before'}
          onChange={(value) => onChange({ ...choices, bookAs: value === 'book' ? 'transfer' : undefined })}
        />
        {choices.bookAs && (
          <Choice
            label="Moyen de paiement"
            hint="Pour les lignes qui n'en indiquent pas."
            options={MEANS}
            value={choices.bookAs}
            onChange={(means) => onChange({ ...choices, bookAs: means as EnrolChoices['bookAs'] })}
          />
        )}
      </div>
      <div className="grid import-columns">
        {preview.filePlans.map((filePlan) => {
          const { label, count, priceCents } = filePlan
          const price = priceCents === undefined ? '' : formatEuros(priceCents)
          return (
            <div key={label} className="stack tight">
              <Choice
                label={label ? `Forfait pour « ${label} »` : 'Forfait pour les lignes sans forfait'}
                hint={`${plural(count, 'ligne')}${price && `, le plus souvent à ${price}`}`}
                options={options}
                value={planOf(filePlan) ?? ''}
                onChange={(planId) => choose({ label, planId: planId || null })}
              />
              {isAdmin && label && price && lacksPlan(filePlan) && (
                <Button icon={Plus} pending={create.pending} onClick={() => void create.run(filePlan)}>
                  Créer « {label} » à {price}
                </Button>
              )}
            </div>
          )
        })}
      </div>
      <ErrorBanner error={create.error} failure="Une erreur est survenue lors de la création du forfait." />
      {preview.plans.length === 0 && (
        <p className="muted">
          Le club n'a pas encore de forfait. Un administrateur peut en créer : ils seront affichés sur le site.
        </p>
      )}
    </>
  )
}

function Money(preview: EnrolmentPreview): ReactNode {
  const { count, alreadyCount, leftCount, feeCents, paidBeforeCents, bookedCents, tellsPayments } = preview
  return (
    <>
      {count > 0 && (
        <Amounts
          rows={[
            [plural(count, 'cotisation'), feeCents],
            ['Payé, sans écriture', paidBeforeCents],
            ['Payé, saisi en comptabilité', bookedCents],
            ['Reste dû', feeCents - paidBeforeCents - bookedCents],
          ]}
        />
      )}
      {count > 0 && !tellsPayments && (
        <Banner kind="warning">
          Aucune colonne ne dit ce qui a été payé : tout restera dû. S'il y en a une, indiquez «&nbsp;Montant
          payé&nbsp;» dans «&nbsp;Vérifier les colonnes&nbsp;».
        </Banner>
      )}
      {leftCount > 0 && (
        <Banner kind="warning">
          {plural(leftCount, 'personne restera', 'personnes resteront')} sans adhésion. La raison figure sur chaque
          ligne.
        </Banner>
      )}
      {alreadyCount > 0 && (
        <p className="muted">
          {plural(alreadyCount, 'adhésion existe déjà', 'adhésions existent déjà')} : rien n'y est ajouté.
        </p>
      )}
    </>
  )
}
