import { X } from 'lucide-react'
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react'
import { useAction } from '../lib/queries'
import { Button, IconButton } from './button'
import { ErrorBanner } from './states'

interface DialogProps {
  title: string
  wide?: boolean
  onClose: () => void
  children: ReactNode
}

/** Open while mounted. The browser's modal holds the focus, and gives it back on closing. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => {
    const dialog = element.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])

  return (
    <dialog
      ref={element}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // React passes on the `cancel` of a nested dialog, and of a file picker.
        if (event.target !== event.currentTarget) return
        event.preventDefault()
        onClose()
      }}
    >
      <div className="stack">
        <div className="dialog-header">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label="Fermer" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  )
}

interface ConfirmProps extends Omit<DialogProps, 'wide'> {
  /** The confirming button's label. */
  action: string
  kind?: 'danger' | 'primary'
  failure: string
  /** The dialog stays open until its owner closes it. */
  onConfirm: () => Promise<unknown>
}

export function Confirm({ action, kind = 'danger', failure, onConfirm, children, ...dialog }: ConfirmProps): ReactNode {
  const { run, pending, error } = useAction(onConfirm)
  return (
    <Dialog {...dialog}>
      {children}
      <ErrorBanner error={error} failure={failure} />
      <div className="actions">
        <Button onClick={dialog.onClose}>Annuler</Button>
        <Button kind={kind} pending={pending} onClick={() => void run()}>
          {action}
        </Button>
      </div>
    </Dialog>
  )
}
