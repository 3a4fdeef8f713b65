import { useEffect, useState, type ReactNode } from 'react'
import { useFormContext, useFormState, useWatch, type FieldError } from 'react-hook-form'
import type * as z from 'zod'
import type { Product } from '#shared/money/shop/shop'
import { PRODUCT_CATEGORIES, SIZES } from '#shared/money/shop/shop-rules'
import { upload } from '../../../lib/files'
import { useWrite } from '../../../lib/queries'
import { toOptions } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { FileField } from '../../../ui/file-field'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { CheckboxField, NumberField, SelectField, TextAreaField, TextField } from '../../../ui/inputs'
import { MoneyField } from '../../../ui/money/money-field'
import { Banner, toast } from '../../../ui/states'
import { Picture } from './picture'
import { countedBy, productDraft, toDraft, type ProductDraft } from './product-draft'

export function ProductDialog({ product, onClose }: { product?: Product; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/products')
  const replace = useWrite('PUT /api/products/{id}')
  const [opened] = useState(product)
  const form = useSchemaForm(productDraft, toDraft(opened))

  async function submit(
    { file, ...input }: z.output<typeof productDraft>,
    { overwrite }: { overwrite: boolean },
  ): Promise<void> {
    const body = { ...input, imageUploadId: file ? await upload(file, 'image') : undefined }
    if (opened) {
      const { version } = (overwrite && product) || opened
      await replace({ params: { id: opened.id }, body: { ...body, version, stockRead: opened.stock } })
    } else await create({ body })
    toast('Produit enregistré')
    onClose()
  }

  return (
    <Dialog wide title={opened ? 'Modifier le produit' : 'Nouveau produit'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure="Une erreur est survenue lors de la sauvegarde du produit"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        <TextField name="name" label="Nom" />
        <div className="pair">
          <MoneyField name="priceCents" label="Prix" />
          <SelectField name="category" label="Catégorie" options={toOptions(PRODUCT_CATEGORIES)} />
        </div>
        <StockFields />
        <ImageFields />
        <TextAreaField name="description" label="Description" rows={2} />
        <CheckboxField name="active" label="Actif (en vente dans la boutique)" />
        <Faults />
      </Form>
    </Dialog>
  )
}

function StockFields(): ReactNode {
  const { control, setValue } = useFormContext<ProductDraft>()
  const [category, sizes] = useWatch({ control, name: ['category', 'sizes'] })
  useEffect(() => {
    if (category !== 'apparel') setValue('sizes', [])
  }, [category, setValue])

  return (
    <>
      {category === 'apparel' && (
        <fieldset className="field">
          <legend>Tailles</legend>
          <div className="sizes">
            {SIZES.map((size) => (
              <label key={size}>
                <input
                  type="checkbox"
                  checked={sizes.includes(size)}
                  onChange={({ target }) =>
                    setValue('sizes', target.checked ? [...sizes, size] : sizes.filter((each) => each !== size))
                  }
                />
                {size}
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <div className={sizes.length > 0 ? 'grid stock-fields' : 'pair'}>
        {countedBy(sizes).map((variant) => (
          <NumberField
            key={variant}
            name={`stock.${variant}`}
            label={variant === 'unique' ? 'Quantité en stock' : `Stock en ${variant}`}
            min={0}
          />
        ))}
      </div>
    </>
  )
}

function ImageFields(): ReactNode {
  const { control, clearErrors } = useFormContext<ProductDraft>()
  const [kept, url, file] = useWatch({ control, name: ['keptImage', 'imageUrl', 'imageUploadId'] })
  useEffect(() => {
    if (file) clearErrors('imageUrl')
  }, [file, clearErrors])

  return (
    <>
      {kept && !url && !file && (
        <div className="product-name muted small">
          <Picture url={kept} small />
          Cette image est conservée, sauf si vous en donnez une autre.
        </div>
      )}
      <div className="pair">
        <FileField name="imageUploadId" label="Image" purpose="image" />
        <TextField
          name="imageUrl"
          label="URL de l'image"
          type="url"
          placeholder="https://"
          hint="Inutile si vous choisissez un fichier"
        />
      </div>
    </>
  )
}

/** The form is longer than a phone's screen, so its faults are also told together, by the button. */
function Faults(): ReactNode {
  const { stock, ...others } = useFormState<ProductDraft>().errors
  const errors = [...Object.values(others), ...Object.values(stock ?? {})] as (FieldError | undefined)[]
  const messages = [...new Set(errors.flatMap((error) => error?.message ?? []))]
  if (messages.length < 2) return null
  return (
    <Banner kind="error">
      <ul>
        {messages.map((message) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </Banner>
  )
}
