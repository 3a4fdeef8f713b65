import { digest } from '#platform/ids'
import { byId } from '#platform/lists'
import { expiresIn, get, type Key } from '#platform/table'
import { check, putNext, type Write } from '#platform/writes'
import { getPreinscriptions, preinscriptionsOf, type StoredPreinscription as Row } from './store'

/** Far more than are written while an index catches up. */
const KEPT = 100

/** The last forms about one address or one group. Its version puts them in a line, and its ids make up for the index. */
interface Latest {
  ids: string[]
  version: number
}

const latestKey = (season: number, topic: string): Key => ({
  pk: `JOIN#${digest(String(season), topic)}`,
  sk: 'LATEST',
})

/** A season's forms, with none missing on these topics. `note` and `unchanged` fail if another has come since. */
export async function readLatest(
  season: number,
  topics: string[],
): Promise<{ rows: Row[]; note: (topic: string, written: Row[]) => Write; unchanged: (topic: string) => Write }> {
  const lists = await Promise.all(topics.map((topic) => get<Latest>(latestKey(season, topic))))
  const [listed, latest] = await Promise.all([
    preinscriptionsOf(season),
    getPreinscriptions(lists.flatMap((list) => list?.ids ?? [])),
  ])
  function note(topic: string, written: Row[]): Write {
    const { ids: before = [], version = 0 } = lists[topics.indexOf(topic)] ?? {}
    const ids = [...new Set([...before, ...written.map(({ id }) => id)])].slice(-KEPT)
    return putNext({ ...latestKey(season, topic), entity: 'latest-forms', ids, ttl: expiresIn(1, new Date()) }, version)
  }
  const unchanged = (topic: string): Write => check(latestKey(season, topic), note(topic, []).condition)
  return { rows: [...byId([...listed, ...latest]).values()], note, unchanged }
}
