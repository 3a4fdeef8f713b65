import { NOTIFICATIONS_PATH } from '#shared/money/online/online-rules'
import { readAll, sendJson, type Respond } from '../../http'
import { Api, type Call, type Reply } from './api'
import { officePage, payerPage } from './pages'
import { Register, type Held, type Notification } from './register'

/** The gateway serves it there, so it has no address but the local site's. */
export const HELLOASSO_PATH = '/_helloasso'

const PAGE_MINUTES = 15
const TIP_CENTS = 1_50

export interface HelloAssoFaults {
  /** Sees each call to the API first, and may answer it with a status. */
  before?: (call: Call) => number | undefined
  /** Sees each reply before it leaves, and may delay it. */
  after?: (call: Call, reply: Reply) => unknown
  /** Chooses what is sent of the notifications that wait: it may lose, repeat and reorder them. */
  notifications?: (waiting: Notification[]) => Notification[]
}

export interface HelloAsso {
  register: Register
  api: Api
  faults: HelloAssoFaults
  counts: { calls: number }
  /** Sends the notifications that wait. One that does not get a 200 waits again. */
  notify: () => Promise<void>
  respond: Respond
}

/** `site` is the address that browsers use, and `loopback` the one that notifications go to. */
export function startHelloAsso(site: string, loopback: string, file?: string): HelloAsso {
  const register = new Register(file)
  const api = new Api(register, site, (id) => `${site}${HELLOASSO_PATH}/pay/${id}`)
  const [faults, counts]: [HelloAssoFaults, { calls: number }] = [{}, { calls: 0 }]

  async function notify(): Promise<void> {
    const waiting = register.notifications.splice(0)
    const send = async (notification: Notification): Promise<void> => {
      const reply = await fetch(loopback + NOTIFICATIONS_PATH, { method: 'POST', body: JSON.stringify(notification) })
      await reply.arrayBuffer()
      if (reply.status !== 200) register.notifications.push(notification)
    }
    await Promise.all((faults.notifications?.(waiting) ?? waiting).map(send))
  }

  /** Gives where the browser goes next. */
  function act(action: string, id: number): string {
    const intent = register.intents.get(id)
    if (intent && action === 'pay') {
      const [payment] = register.pay(id, TIP_CENTS)
      return `${intent.returnUrl}?checkoutIntentId=${id}&code=succeeded&orderId=${payment?.orderId}`
    }
    if (intent && action === 'refuse') register.turnDown(id)
    if (intent) return action === 'refuse' ? `${intent.errorUrl}?checkoutIntentId=${id}&error=refused` : intent.backUrl
    if (action === 'cashOut') register.cashOut()
    else if (action === 'donate') register.payElsewhere('soutenez-le-club', 20_00)
    else if (register.payments.has(id) && action === 'refund') register.refund(id)
    else if (register.payments.has(id)) register.set(id, action as Held['state'])
    return HELLOASSO_PATH
  }

  const respond: Respond = async (request, response) => {
    const url = new URL(`http://site${request.url}`)
    const [path, body] = [url.pathname.slice(HELLOASSO_PATH.length), String(await readAll(request))]
    if (/^\/(v5|oauth2)\//.test(path)) {
      counts.calls++
      const call = { method: request.method ?? '', url, authorization: request.headers.authorization, body }
      const status = faults.before?.(call)
      const reply: Reply = status ? [status, {}] : api.answer(call, path)
      await faults.after?.(call, reply)
      return sendJson(response, ...reply)
    }
    const intent = register.intents.get(Number(/^\/pay\/(\d+)$/.exec(path)?.[1]))
    if (path.length > 1 && !(intent && intent.createdAt > Date.now() - PAGE_MINUTES * 60_000))
      return response.writeHead(404, { 'content-type': 'text/plain; charset=utf-8' }).end('Cette page a expiré.')
    if (request.method !== 'POST')
      return response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(intent ? payerPage(intent) : officePage(register))
    const form = new URLSearchParams(body)
    const location = act(form.get('action') ?? '', intent?.id ?? Number(form.get('id')))
    await notify()
    return response.writeHead(303, { location }).end()
  }

  return { register, api, faults, counts, notify, respond }
}
