import { UserPlus, UsersRound } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { GENDER_LABELS } from '#shared/people/genders'
import { childInput, type Family, type Relative } from '#shared/people/members/families'
import { isSamePerson } from '#shared/people/members/family-rules'
import { useRead, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { toOptions } from '../../../../ui/control'
import { Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { SelectField } from '../../../../ui/inputs'
import { Page } from '../../../../ui/page'
import { NewcomerNotice } from '../../../../ui/people/newcomer-notice'
import { BirthDateField, NameFields } from '../../../../ui/people/profile-fields'
import { Empty, Loaded, Skeleton, toast } from '../../../../ui/states'
import { Guardians } from './guardians'
import { ReceivedCard } from './received-card'
import { RelativeCard } from './relative-card'
import './families.css'

function AddChild({ family, onClose }: { family: Relative[]; onClose: () => void }): ReactNode {
  const add = useWrite('POST /api/me/members')
  // As on opening, so that a request whose reply was lost can be sent again.
  const [known] = useState(family)
  const schema = childInput.refine(
    (child) => !known.some((member) => member.birthDate && isSamePerson(member, child)),
    {
      path: ['firstName'],
      error: 'Cette personne fait déjà partie de votre famille',
    },
  )
  const form = useSchemaForm(schema, { firstName: '', lastName: known[0]?.lastName ?? '', birthDate: '', gender: '' })

  return (
    <Dialog title="Ajouter un enfant" onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (body) => {
          await add({ body })
          toast(`${body.firstName} fait partie de votre famille`)
          onClose()
        }}
        failure="Une erreur est survenue lors de l'ajout de l'enfant"
        actions={<DialogActions onCancel={onClose}>Ajouter</DialogActions>}
      >
        <NameFields />
        <BirthDateField />
        <SelectField name="gender" label="Genre" placeholder="Choisir" options={toOptions(GENDER_LABELS)} />
        <p className="muted small">Les autres membres ne voient pas le nom d'un mineur.</p>
      </Form>
    </Dialog>
  )
}

function Members({ family }: { family: Family }): ReactNode {
  const [holder, ...dependants] = family.members
  return (
    <>
      {family.received.map((invitation) => (
        <ReceivedCard key={invitation.memberId} invitation={invitation} />
      ))}
      {holder && holder.guardians.length > 0 && (
        <section className="card stack tight">
          <h2>Vos responsables</h2>
          <p className="muted">
            Ils voient votre profil, vous inscrivent, et reçoivent les emails qui vous concernent.
          </p>
          <Guardians member={holder} />
        </section>
      )}
      {dependants.length === 0 && family.received.length === 0 && (
        <Empty icon={UsersRound} title="Aucun enfant sur votre compte">
          Ajoutez vos enfants : vous pourrez les inscrire aux séances, les pré-inscrire et voir leur licence. Si l'autre
          parent l'a déjà fait, demandez-lui plutôt de vous inviter.
        </Empty>
      )}
      <div className="grid relatives">
        {dependants.map((member) => (
          <RelativeCard key={member.id} member={member} />
        ))}
      </div>
    </>
  )
}

export function FamilyPage(): ReactNode {
  const query = useRead('GET /api/me/family')
  const [adding, setAdding] = useState(false)
  return (
    <Page
      title="Ma famille"
      actions={
        <Button kind="primary" icon={UserPlus} disabled={!query.data} onClick={() => setAdding(true)}>
          Ajouter un enfant
        </Button>
      }
    >
      <NewcomerNotice />
      <Loaded
        query={query}
        failure="Une erreur est survenue lors du chargement de votre famille."
        skeleton={<Skeleton count={2} height="16rem" layout="grid" />}
      >
        {(family) => <Members family={family} />}
      </Loaded>
      {adding && <AddChild family={query.data?.members ?? []} onClose={() => setAdding(false)} />}
    </Page>
  )
}
