import { Placeholder } from '@aws-amplify/ui-react'
import type { UseQueryResult } from '@tanstack/react-query'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { offline } from '../lib/offline'
import { useStore } from '../lib/store'
import { ErrorBanner } from './banner'

export function FullScreenSpinner(): ReactNode {
  return (
    <div className="full-screen muted" role="status">
      <span className="spinner" />
      Chargement...
    </div>
  )
}

/** Holds the place of what is loading: give it that thing's shape. */
export function Skeleton({
  count = 3,
  height = '6rem',
  layout = 'stack',
}: {
  count?: number
  height?: string
  layout?: 'stack' | 'grid'
}): ReactNode {
  return (
    <div className={layout} role="status" aria-label="Chargement">
      {Array.from({ length: count }, (_, index) => (
        <Placeholder key={index} height={height} />
      ))}
    </div>
  )
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon
  title: string
  children?: ReactNode
}): ReactNode {
  return (
    <div className="empty stack tight">
      <Icon aria-hidden />
      <p>
        <strong>{title}</strong>
      </p>
      {typeof children === 'string' ? <p className="muted">{children}</p> : children}
    </div>
  )
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>
  failure: string
  skeleton?: ReactNode
  children: (data: Data) => ReactNode
}

/** A query's three states. A failed refresh keeps what is on screen, so an open form loses nothing. */
export function Loaded<Data>({ query, failure, skeleton = <Skeleton />, children }: LoadedProps<Data>): ReactNode {
  // The layout already says why a refresh failed.
  const isExplained = useStore(offline) && query.data !== undefined
  return (
    <>
      {!query.isFetching && !isExplained && (
        <ErrorBanner error={query.error} failure={failure} onRetry={query.refetch} />
      )}
      {query.data === undefined ? (query.isFetching || !query.error) && skeleton : children(query.data)}
    </>
  )
}
