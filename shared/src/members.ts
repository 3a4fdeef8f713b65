import * as z from 'zod'
import { cursor, line, listOf, pastDate, whenMissing } from './fields'
import type { Routes } from './route'

export const GENDERS = ['male', 'female', 'other'] as const
export type Gender = (typeof GENDERS)[number]

export const identity = z.object({
  firstName: line(80, 'Le prénom est requis'),
  lastName: line(80, 'Le nom est requis'),
  birthDate: pastDate('La date de naissance est requise'),
})

export const profile = identity.extend({
  gender: z.enum(GENDERS, { error: whenMissing('Le genre est requis') }),
  phone: line(30, 'Le téléphone est requis').regex(/^[+(]*\d(?:[ .\-()]*\d){5,16}$/, 'Format de téléphone invalide'),
  address: line(200, "L'adresse est requise"),
  city: line(80, 'La ville est requise'),
  postalCode: line(10, 'Le code postal est requis')
    .overwrite((code) => code.replaceAll(' ', ''))
    .regex(/^\d{5}$/, 'Format de code postal invalide'),
})
export type Profile = z.output<typeof profile>

export const memberRoutes = {
  'GET /api/members': {
    summary: "The members' names, to choose someone from",
    access: ['coach'],
    query: z.object({ cursor }),
    reply: listOf(z.object({ id: z.string(), firstName: z.string(), lastName: z.string() })),
  },
  'POST /api/members': {
    summary: 'Add a member who has no login',
    label: "Ajout d'un membre",
    access: ['admin'],
    creates: true,
    body: identity,
    reply: z.object({ id: z.string() }),
  },
} as const satisfies Routes
