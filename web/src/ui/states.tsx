import { Placeholder } from '@aws-amplify/ui-react'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { offline } from '../lib/offline'
import type { Loadable, LoadableList } from '../lib/queries'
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
  query: Loadable<Data>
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

interface LoadedListProps<Row> extends Omit<LoadedProps<Row[]>, 'children'> {
  query: LoadableList<Row>
  children: (rows: Row[], isWhole: boolean) => ReactNode
}

/** Shows a long list from its first page on, and says so until the others are in. */
export function LoadedList<Row>({ query, children, ...rest }: LoadedListProps<Row>): ReactNode {
  const isWhole = query.data !== undefined
  return (
    <Loaded query={{ ...query, data: query.data ?? query.firstRows }} {...rest}>
      {(rows) => (
        <>
          {children(rows, isWhole)}
          {!isWhole && (
            <p className="row muted" role="status">
              {query.isFetching && <span className="spinner" />}
              La liste est incomplète{query.isFetching ? ' : la suite arrive...' : '.'}
            </p>
          )}
        </>
      )}
    </Loaded>
  )
}
