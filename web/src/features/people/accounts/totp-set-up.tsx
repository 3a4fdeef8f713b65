import { create } from 'qrcode'
import type { ReactNode } from 'react'
import { finishTotp } from '../../../lib/cognito'
import { useMe } from '../../../lib/me'
import { useClub } from '../../../lib/queries'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { CodeField, codeForm } from './code-field'

const MARGIN = 4

/** Black on white in either theme: not every reader takes an inverted code. */
function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = create(text).modules
  const squares = [...data].map((dark, n) => (dark ? `M${n % size} ${Math.floor(n / size)}h1v1h-1z` : ''))
  const side = size + 2 * MARGIN
  return (
    <svg
      role="img"
      aria-label="QR code de la clé"
      viewBox={`0 0 ${side} ${side}`}
      width={220}
      height={220}
      shapeRendering="crispEdges"
    >
      <rect width={side} height={side} fill="#fff" />
      <path transform={`translate(${MARGIN} ${MARGIN})`} d={squares.join('')} fill="#000" />
    </svg>
  )
}

interface Props {
  secret: string
  onDone: () => Promise<unknown>
  onClose: () => void
}

export function TotpSetUp({ secret, onDone, onClose }: Props): ReactNode {
  const form = useSchemaForm(codeForm, { code: '' })
  // A colon would end the issuer's name.
  const issuer = encodeURIComponent(useClub().name.replaceAll(':', ' '))
  const uri = `otpauth://totp/${issuer}:${encodeURIComponent(useMe()?.email ?? '')}?secret=${secret}&issuer=${issuer}`
  return (
    <Dialog title="Activer la double authentification" onClose={onClose}>
      <p>
        Scannez ce code avec une application d'authentification (FreeOTP, Aegis, Google Authenticator…). Sur ce
        téléphone, <a href={uri}>ouvrez-le dans l'application</a>.
      </p>
      <QrCode text={uri} />
      <p className="small">
        Ou saisissez-y cette clé : <code>{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
      </p>
      <Form
        form={form}
        onSubmit={({ code }) => finishTotp(code).then(onDone)}
        failure="La double authentification n'a pas pu être activée."
        actions={<DialogActions onCancel={onClose}>Activer</DialogActions>}
      >
        <CodeField />
      </Form>
    </Dialog>
  )
}
