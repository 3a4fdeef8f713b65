import type { Member } from '#core/people'
import { queryPage, type Page } from '#core/table'

const PAGE_SIZE = 1000

export const listMembers = (cursor?: string): Promise<Page<Member>> =>
  queryPage({ index: 'gsi1', pk: 'MEMBERS', descending: true }, PAGE_SIZE, cursor)
