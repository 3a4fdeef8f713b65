// All that other domains may use of this one.
export { allSources, allTasks } from './everything'
