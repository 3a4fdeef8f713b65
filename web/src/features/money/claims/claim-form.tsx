import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { claimInput } from '#shared/money/claims/claims'
import { typedEuros } from '#shared/money/money-fields'
import { upload } from '../../../lib/files'
import { useWrite, type Loadable } from '../../../lib/queries'
import { FileField } from '../../../ui/file-field'
import { Form, Submit, useSchemaForm } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { CategoryChoice } from '../../../ui/money/money-choices'
import { MoneyField } from '../../../ui/money/money-field'
import { toast } from '../../../ui/states'

// The file is held under the API's name for it, so that the server's refusal shows beside it.
const typedClaim = claimInput.extend({ amountCents: typedEuros(), uploadId: z.instanceof(File).nullable() })

export function ClaimForm({ categories }: { categories: Loadable<{ id: string; name: string }[]> }): ReactNode {
  const create = useWrite('POST /api/me/claims')
  const form = useSchemaForm(typedClaim, { description: '', amountCents: '', categoryId: '', uploadId: null })

  async function submit({ uploadId: file, ...typed }: z.output<typeof typedClaim>): Promise<void> {
    await create({ body: { ...typed, uploadId: file ? await upload(file, 'receipt') : undefined } })
    form.reset()
    toast('Votre note de frais a été soumise')
  }

  return (
    <section className="card stack">
      <h2>Nouvelle note de frais</h2>
      <Form
        form={form}
        onSubmit={submit}
        failure="Une erreur est survenue lors de la soumission de la note de frais"
        actions={
          <Submit icon={Send} pendingLabel="Envoi en cours...">
            Soumettre
          </Submit>
        }
      >
        <TextField name="description" label="Description" autoComplete="off" />
        <div className="pair">
          <MoneyField name="amountCents" label="Montant" />
          <CategoryChoice query={categories} />
        </div>
        <FileField name="uploadId" label="Justificatif (facultatif)" purpose="receipt" />
      </Form>
    </section>
  )
}
