import { QueryClient } from '@tanstack/react-query'

// `api` retries what is worth retrying. Offline, a call must fail and say so, not wait in silence.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', staleTime: 10_000, refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
})
