// All that other domains may use of this one.
export { allOwners, allSources, allTasks, theSeating } from './everything'
