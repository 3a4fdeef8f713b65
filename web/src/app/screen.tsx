import { Component, lazy, type ComponentType, type ReactNode } from 'react'
import { ErrorBanner } from '../ui/banner'

/** A route's element, downloaded when first visited. */
export function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ReactNode {
  const Screen = lazy<ComponentType>(async () => ({ default: (await load())[name] }))
  return <Screen />
}

/** Catches a screen that fails to download or to render, which would otherwise leave a blank page. */
export class Boundary extends Component<{ children: ReactNode; resetKey?: string }, { error?: unknown }> {
  override state: { error?: unknown } = {}

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error }
  }

  override componentDidUpdate({ resetKey }: { resetKey?: string }): void {
    if (this.state.error && resetKey !== this.props.resetKey) this.setState({ error: undefined })
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children
    return (
      <ErrorBanner
        error={this.state.error}
        failure="Cette page n'a pas pu être affichée."
        onRetry={() => location.reload()}
      />
    )
  }
}
