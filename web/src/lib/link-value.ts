import { useLocation } from 'react-router-dom'

/** What a link from a mail carries after its `#`, which no server sees. Empty if it has no such value. */
export const useLinkValue = (name: string): string => new URLSearchParams(useLocation().hash.slice(1)).get(name) ?? ''
