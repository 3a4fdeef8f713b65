import * as z from 'zod'
import { id, version } from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { MAX_PARTNERS, partner, publicSettings, settings } from '../../platform/settings'

const versioned = settings.extend({ version })

export const settingsRoutes = {
  'GET /api/public/club': {
    summary: "The club's public settings",
    access: 'public',

    reply: publicSettings,
  },
  'GET /api/settings': {
    summary: "All the club's settings",
    access: ['treasurer'],
    reply: versioned.extend({ isPaidOnline: z.boolean().describe('Whether online payment is on') }),
  },
  'PUT /api/settings': {
    summary: 'Change the settings given, and leave the others',
    label: 'Modification des paramètres',
    access: ['admin'],
    body: settings
      .omit({ logoId: true, photoId: true, clubMenu: true, hasTeams: true, hasKeyholders: true })
      .partial()
      .extend({
        version,
        logoUploadId: id.nullable().optional().describe('A new logo, or null to remove it'),
        photoUploadId: id.nullable().optional().describe("Likewise, the home page's photo"),
        partners: z
          .array(partner.extend({ logoUploadId: id.optional() }))
          .max(MAX_PARTNERS)
          .optional(),
      }),
    reply: versioned,
  },
} as const satisfies Routes
