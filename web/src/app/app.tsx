import { QueryClientProvider, type QueryClient } from '@tanstack/react-query'
import { StrictMode, type ComponentType, type ReactNode } from 'react'
import { LeavingQuestion } from '../ui/dialog'
import { Toasts } from '../ui/states'
import { AppRoutes } from './routes'

interface Props {
  client: QueryClient
  Router: ComponentType<{ children: ReactNode }>
}

/** The same tree in the browser and on the server. Amplify is themed by CSS variables, which need no provider. */
export function App({ client, Router }: Props): ReactNode {
  return (
    <StrictMode>
      <QueryClientProvider client={client}>
        <Router>
          <AppRoutes />
          <LeavingQuestion />
        </Router>
        <Toasts />
      </QueryClientProvider>
    </StrictMode>
  )
}
