// All that other domains may use of this one.
export { publishSite } from './pages/publish'
