import { maxBytes } from '#shared/platform/file-rules'
import { upload } from './files'

const LONGEST_SIDE = 1600
const urls = new WeakMap<File, string>()

/** Shows a file that has been chosen but not yet saved. */
export function localUrl(file: File): string {
  const url = urls.get(file) ?? URL.createObjectURL(file)
  urls.set(file, url)
  return url
}

/** Redrawn, a phone's photo weighs a fraction of what it did, and no longer says where it was taken. */
async function redraw(file: File): Promise<File> {
  const bitmap = await createImageBitmap(file)
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height))
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale))
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  return new File([await canvas.convertToBlob({ type: file.type, quality: 0.85 })], file.name)
}

/** A picture fit for a page. A PNG that is light enough, or what this browser cannot redraw, stays as it is. */
export async function lighten(file: File): Promise<File> {
  const isWorthIt = file.type === 'image/jpeg' || (file.type === 'image/png' && file.size > maxBytes('image'))
  return isWorthIt ? redraw(file).catch(() => file) : file
}

/** What a `PictureField` holds: the picture in place, and the file chosen to replace it. */
export interface Picture {
  url: string | null
  file: File | null
}

/** What the API takes: an upload's id, null to remove the picture, or nothing to keep it. */
export async function uploadPicture({ url, file }: Picture): Promise<string | null | undefined> {
  if (file) return upload(file, 'image')
  return url ? undefined : null
}
