import { gzipSync } from 'node:zlib'
import type { MiddlewareObj } from '@middy/core'
import type { APIGatewayProxyStructuredResultV2 as Response } from 'aws-lambda'
import type { ApiEvent } from './caller'

/** A smaller reply reaches a phone in one round trip as it is. */
const WORTH_IT_CHARACTERS = 8000

/** CloudFront compresses only what it may keep, and API Gateway nothing. */
export const compress: MiddlewareObj<ApiEvent, Response> = {
  after({ event, response }) {
    const isAccepted = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(event.headers['accept-encoding'] ?? '')
    if (!isAccepted || response?.headers?.['cache-control'] !== 'no-store') return
    if (!response.body || response.body.length < WORTH_IT_CHARACTERS) return
    response.body = gzipSync(response.body, { level: 3 }).toString('base64')
    response.isBase64Encoded = true
    response.headers['content-encoding'] = 'gzip'
  },
}
