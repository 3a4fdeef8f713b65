import { enqueue, outboxId, type Task } from '#platform/outbox'
import { tryTransact } from '#platform/writes'
import { EXPORT_FORMATS } from '#shared/money/reports/exports'
import { formatDate, formatList } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import type { Occasion } from '../accounting/closing'
import { treasurerAddress } from '../accounting/treasurer'
import { exportFile, type ExportedFile } from './formats'
import { receiptsOf } from './receipts'
import { fileStem, readReport, type Report } from './report'
import { writeZip, ZIP_TYPE } from './zip'

/** SES takes 10 MB a mail, and base64 adds over a third. */
const MAX_ATTACHED_BYTES = 7_000_000
/** A ZIP's own bytes, per file, at most. */
const ZIP_OVERHEAD = 400

const OCCASIONS = {
  request: { subject: 'Comptabilité', opening: 'Voici la comptabilité' },
  monthly: { subject: 'Point mensuel', opening: 'Comme chaque mois, voici la comptabilité' },
  closing: { subject: 'Clôture', opening: 'La clôture est faite. Voici, à conserver dix ans, la comptabilité' },
}

/** The files that one mail can hold, taken in their order. */
function fitting(files: ExportedFile[]): ExportedFile[] {
  const kept: ExportedFile[] = []
  for (const file of files) if (sum([...kept, file].map(({ size }) => size)) <= MAX_ATTACHED_BYTES) kept.push(file)
  return kept
}

export async function toMail(report: Report, files: ExportedFile[], occasion: Occasion): Promise<Task> {
  const { period, summary } = report
  const attachments = fitting(files)
  const left = files.filter((file) => !attachments.includes(file)).map(({ filename }) => filename)
  const figures = [
    `Recettes : ${formatEuros(summary.incomeCents)}`,
    `Dépenses : ${formatEuros(summary.expenseCents)}`,
    `Résultat : ${formatEuros(summary.resultCents)}`,
    `Trésorerie : ${formatEuros(sum(summary.balances.map(({ closingCents }) => closingCents)))}`,
  ]
  const paragraphs = [
    `${OCCASIONS[occasion].opening} de la période « ${period.name} », du ${formatDate(period.startDate)} au ${formatDate(period.endDate)}.`,
    figures.join('\n'),
    ...(left.length > 0 ? [`Trop volumineux pour un email, à télécharger après connexion : ${formatList(left)}.`] : []),
  ]
  const message = {
    subject: `${OCCASIONS[occasion].subject} : ${period.name}`,
    paragraphs,
    action: { label: 'Ouvrir les exports', path: `${ADMIN_PATHS.accounting}/exports?period=${period.id}` },
  }
  return { kind: 'mail', to: await treasurerAddress(report.club), message, attachments }
}

/** Every format, and the receipts if they fit. */
export async function sendBooks(periodId: string, occasion: Occasion, taskId: string): Promise<void> {
  const report = await readReport(periodId, new Date())
  const files = await Promise.all(EXPORT_FORMATS.map((format) => exportFile(report, format, taskId)))

  const receipts = receiptsOf(report)
  if (receipts.length > 0) {
    const key = `exports/${taskId}/zip` as const
    const size = sum(receipts.map((receipt) => receipt.size + ZIP_OVERHEAD))
    const zip = { key, size, filename: `${fileStem('justificatifs', report)}.zip`, contentType: ZIP_TYPE }
    files.push(zip)
    if (fitting(files).includes(zip)) zip.size = await writeZip(key, receipts)
  }
  await tryTransact([enqueue(await toMail(report, files, occasion), outboxId(taskId))])
}
