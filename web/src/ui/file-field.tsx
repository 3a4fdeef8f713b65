import { Camera, Paperclip, X } from 'lucide-react'
import { useRef, type ChangeEvent, type ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { FILE_PURPOSES, fileFault, SNIFFED_BYTES, sniffType, type FilePurpose } from '#shared/file-rules'
import { Button, IconButton } from './button'
import { Labelled, useField, type FieldProps } from './field'
import './file-field.css'

/** Holds a `File` or null, to give to `upload` on submit. A file that the server would refuse is refused at once. */
export function FileField({ label, name, purpose }: Omit<FieldProps, 'hint'> & { purpose: FilePurpose }): ReactNode {
  const { megabytes, names, types } = FILE_PURPOSES[purpose]
  const { setError } = useFormContext()
  const { value, set, control, notes } = useField<File | null>({ name, hint: `${names}, jusqu'à ${megabytes}MB` })
  const camera = useRef<HTMLInputElement>(null)

  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0]
    if (!file) return
    const type = sniffType(new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer()))
    const message = fileFault(purpose, file.size, type)
    target.value = ''
    if (message) setError(name, { message })
    else set(file)
  }

  return (
    <Labelled label={label} id={control.id} notes={notes}>
      <div className="row">
        <div className="file-field">
          <Paperclip aria-hidden />
          <span>{value?.name ?? 'Choisir un fichier'}</span>
          <input {...control} type="file" accept={types.join(',')} onChange={(event) => void choose(event)} />
          {value && <IconButton icon={X} label="Retirer le fichier" onClick={() => set(null)} />}
        </div>
        {purpose === 'receipt' && (
          <span className="file-camera">
            <Button icon={Camera} onClick={() => camera.current?.click()}>
              Prendre une photo
            </Button>
            <input
              ref={camera}
              hidden
              type="file"
              accept="image/jpeg"
              capture="environment"
              onChange={(event) => void choose(event)}
            />
          </span>
        )}
      </div>
    </Labelled>
  )
}
