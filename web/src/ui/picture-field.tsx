import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { localUrl, type Picture } from '../lib/pictures'
import { Button } from './button'
import type { FieldProps } from './field'
import { FileField } from './file-field'
import './picture-field.css'

/** Holds a `Picture`, to give to `uploadPicture` on submit. */
export function PictureField({ name, label }: Omit<FieldProps, 'hint'>): ReactNode {
  const { setValue } = useFormContext()
  const { url, file } = useWatch({ name }) as Picture
  const shown = file ? localUrl(file) : url
  return (
    <div className="stack tight">
      <FileField name={`${name}.file`} label={label} purpose="image" />
      {shown && (
        <div className="row">
          <img className="picture-preview" src={shown} alt={`Aperçu : ${label}`} />
          {!file && (
            <Button kind="quiet" icon={Trash2} onClick={() => setValue(`${name}.url`, null, { shouldDirty: true })}>
              Retirer l'image
            </Button>
          )}
        </div>
      )}
    </div>
  )
}
