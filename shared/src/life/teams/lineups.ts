import * as z from 'zod'
import { GENDERS } from '../../people/genders'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { DISCIPLINES } from '../../season/licences/disciplines'
import { licenceStatus } from '../../season/licences/licences'
import { matchInput, publicEvent } from '../events/events'

export const LINEUP_LIMITS = { players: 40, teamsPerMatch: 8 }

const playerIds = z
  .array(field.id)
  .overwrite((ids) => [...new Set(ids)])
  .max(LINEUP_LIMITS.players, `Une équipe compte au plus ${LINEUP_LIMITS.players} joueurs`)

const rosterInput = z
  .object({ memberIds: playerIds, captainId: field.id.nullable().default(null), version: field.version })
  .refine(({ memberIds, captainId }) => !captainId || memberIds.includes(captainId), {
    path: ['captainId'],
    error: "Le capitaine doit faire partie de l'équipe",
  })
export type RosterInput = z.output<typeof rosterInput>

export const lineupInput = z.object({ memberIds: playerIds, note: field.optionalText(500), version: field.version })
export type LineupInput = z.output<typeof lineupInput>

const player = z.object({
  id: z.string(),
  name: z.string(),
  /** One of the caller's own members. */
  isMine: z.boolean(),
  /** These three are given to the captain and to admins. */
  gender: z.enum(GENDERS).optional(),
  rankings: z.record(z.enum(DISCIPLINES), z.string().nullable()).optional(),
  licenceStatus: licenceStatus.optional(),
})
export type Player = z.output<typeof player>

const match = publicEvent
  .pick({ id: true, title: true, startsAt: true, endsAt: true, location: true, cancellation: true })
  .extend({
    /** By member id, whether they are available. Those who have not answered are left out. */
    answers: z.record(z.string(), z.boolean()),
    pickedIds: z.array(z.string()),
    /** The captain's word to those picked. */
    note: z.string().nullable(),
    /** The day on which the players were last asked. */
    askedOn: z.string(),
    /** Created by this team and concerning no one else: its captain may change it, and withdrawing deletes it. */
    isOwn: z.boolean(),
    eventVersion: z.int(),
    /** Of the line-up: an answer leaves it alone, unless it takes a player out. */
    version: z.int(),
  })
export type Match = z.output<typeof match>

const myTeam = z.object({
  id: z.string(),
  name: z.string(),
  division: z.string(),
  captainId: z.string().nullable(),
  /** Whether the caller is its captain or an admin. */
  canLead: z.boolean(),
  players: z.array(player),
  /** Those that have not ended, earliest first. */
  matches: z.array(match),
  /** Of the roster. */
  version: z.int(),
})
export type MyTeam = z.output<typeof myTeam>

export const lineupRoutes = {
  'GET /api/me/teams': {
    summary: "The teams of the caller's own members, or all for an admin, with their players and matches to come",
    access: 'member',
    reply: field.listOf(myTeam),
  },
  'PUT /api/teams/{id}/roster': {
    summary: "Replace a team's players and its captain",
    label: "Modification de l'effectif d'une équipe",
    access: ['admin'],
    body: rosterInput,
  },
  'POST /api/teams/{id}/matches': {
    summary: "As captain, put a new match in the club's calendar, and ask the team's players who is available",
    label: "Création d'une rencontre",
    access: 'member',
    creates: true,
    body: matchInput,
    reply: z.object({ id: z.string() }),
  },
  'PUT /api/teams/{id}/matches/{eventId}/details': {
    summary: "As captain, rename or move one of the team's own matches; `version` is its `eventVersion`",
    label: "Modification d'une rencontre",
    access: 'member',
    body: matchInput.safeExtend({ version: field.version }),
  },
  'PUT /api/teams/{id}/matches/{eventId}': {
    summary: "As captain, enter the team for one of the calendar's matches, and ask its players who is available",
    label: "Ajout d'une rencontre à une équipe",
    access: 'member',
  },
  'DELETE /api/teams/{id}/matches/{eventId}': {
    summary: 'As captain, withdraw the team from a match, and tell those picked; the event stays, unless it is its own',
    label: "Retrait d'une rencontre d'une équipe",
    access: 'member',
  },
  'PUT /api/teams/{id}/matches/{eventId}/answers/{memberId}': {
    summary: "Say whether one's own member is available; the captain may for any player",
    label: "Disponibilité d'un joueur",
    access: 'member',
    body: z.object({ available: z.boolean() }),
  },
  'POST /api/teams/{id}/matches/{eventId}/reminder': {
    summary: 'As captain, ask again those who have not answered, at most once a day',
    label: "Relance des joueurs d'une équipe",
    access: 'member',
  },
  'PUT /api/teams/{id}/matches/{eventId}/lineup': {
    summary: 'As captain, pick the line-up; those who enter or leave it are mailed',
    label: "Composition d'une équipe",
    access: 'member',
    body: lineupInput,
  },
} as const satisfies Routes
