import { crc32, deflateSync } from 'node:zlib'
import type { FilePurpose } from '#shared/platform/file-rules'
import type { Client } from './client'

/** Uploads as a browser does, and gives the id to attach. */
export async function upload(sender: Client, purpose: FilePurpose, bytes: Uint8Array | string): Promise<string> {
  const { id, url, fields } = await sender.call('POST /api/uploads', { body: { purpose } })
  const body = new FormData()
  for (const [name, value] of Object.entries(fields)) body.set(name, value)
  body.set('file', new Blob([Buffer.from(bytes)]))
  const response = await fetch(url, { method: 'POST', body })
  if (!response.ok) throw new Error(`S3 refused the upload: ${await response.text()}`)
  return id
}

function chunk(type: string, data: Buffer): Buffer {
  const block = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  block.writeUInt32BE(data.length)
  block.writeUInt32BE(crc32(block.subarray(4, -4)), block.length - 4)
  return block
}

/** Draws a PNG for the demo club or a test; `paint` gives each pixel's `0xrrggbb`. */
export function png(width = 64, height = 64, paint: (x: number, y: number) => number = () => 0x0c6b52): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  const stride = 1 + width * 3
  const pixels = Buffer.alloc(stride * height)
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels.writeUIntBE(paint(x, y), y * stride + 1 + x * 3, 3)
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')
  return Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}
