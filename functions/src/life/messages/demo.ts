import type { Cast } from '#server/people/cast'

export const rank = 210

export async function seed({ admin }: Cast): Promise<void> {
  await admin.call('POST /api/announcements', {
    body: {
      audience: { kind: 'all' },
      subject: 'Les nouveaux volants sont arrivés',
      text: [
        'Bonjour à toutes et à tous,',
        'Les tubes commandés par le club vous attendent au gymnase. Passez les prendre avant ou après votre séance.',
        'À bientôt sur les terrains,\nLe bureau',
      ].join('\n\n'),
    },
  })
}
