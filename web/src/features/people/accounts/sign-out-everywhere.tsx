import { LogOut } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { api } from '../../../lib/api'
import { forgetSession } from '../../../lib/session'
import { Button } from '../../../ui/button'
import { Confirm } from '../../../ui/dialog'
import { toast } from '../../../ui/states'

export function SignOutEverywhere(): ReactNode {
  const [isAsking, setAsking] = useState(false)
  return (
    <>
      <Button icon={LogOut} onClick={() => setAsking(true)}>
        Me déconnecter partout
      </Button>
      {isAsking && (
        <Confirm
          title="Vous déconnecter partout ?"
          action="Me déconnecter partout"
          failure="Une erreur est survenue lors de la déconnexion."
          onConfirm={() =>
            api('DELETE /api/me/sign-ins')
              .then(forgetSession)
              .then(() => toast('Tous vos appareils sont déconnectés'))
          }
          onClose={() => setAsking(false)}
        >
          <p>
            Tous vos appareils devront se reconnecter, celui-ci compris. Le lien de votre agenda changera aussi : il
            faudra vous y abonner à nouveau.
          </p>
        </Confirm>
      )}
    </>
  )
}
