import * as z from 'zod'
import type { Routes } from '../../platform/route'

export const openapiRoutes = {
  'GET /api/openapi.json': {
    summary: 'This document',
    access: 'public',
    reply: z.looseObject({ openapi: z.string() }),
  },
} as const satisfies Routes
