import { useState, type ReactNode } from 'react'
import type * as z from 'zod'
import { withPostalRule } from '#shared/people/members/addresses'
import { profile } from '#shared/people/members/members'
import { dependantProfile, type OwnMember } from '#shared/people/members/profile'
import { useRead, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { NameFields, PersonalFields } from '../../../ui/people/profile-fields'
import { Banner, Loaded, Skeleton } from '../../../ui/states'

const BLANK = { birthDate: '', gender: '' as never, phone: '', address: '', city: '', postalCode: '', country: '' }

export function ProfileForm({ memberId }: { memberId: string }): ReactNode {
  return (
    <Loaded
      query={useRead('GET /api/me/members/{id}', { params: { id: memberId } })}
      failure="Une erreur est survenue lors du chargement de votre profil"
      skeleton={<Skeleton count={5} height="4.5rem" />}
    >
      {(member) => <Fields key={member.id} member={member} />}
    </Loaded>
  )
}

function Fields({ member }: { member: OwnMember }): ReactNode {
  const save = useWrite('PUT /api/me/members/{id}')
  const schema = (member.hasLogin ? profile : dependantProfile) as typeof dependantProfile
  const form = useSchemaForm(withPostalRule(schema), { ...BLANK, ...member })
  // `member` follows the server; this is the version that the fields were filled from.
  const [version, setVersion] = useState(member.version)
  const [saved, setSaved] = useState(false)
  const { isDirty } = form.formState

  function show(shown: OwnMember): void {
    form.reset({ ...BLANK, ...shown })
    setVersion(shown.version)
  }

  async function submit(values: z.output<typeof schema>, { overwrite }: { overwrite: boolean }): Promise<void> {
    setSaved(false)
    show(await save({ params: { id: member.id }, body: { ...values, version: overwrite ? member.version : version } }))
    setSaved(true)
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      failure="Une erreur est survenue lors de la mise à jour de votre profil"
      actions={
        <>
          {(isDirty || member.version > version) && <Button onClick={() => show(member)}>Annuler</Button>}
          <Submit>Enregistrer</Submit>
        </>
      }
    >
      {!member.isComplete && (
        <Banner kind="info">Ce profil est incomplet : merci de renseigner les informations qui manquent.</Banner>
      )}
      {!member.hasLogin && <p className="muted">Pour un proche, le téléphone et l'adresse sont facultatifs.</p>}
      <NameFields />
      <PersonalFields />
      {saved && !isDirty && (
        <Banner kind="success" onDismiss={() => setSaved(false)}>
          Le profil a été mis à jour.
        </Banner>
      )}
    </Form>
  )
}
