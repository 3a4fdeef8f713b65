import { notifyManager, QueryClient } from '@tanstack/react-query'

// By default screens hear of new data on a timer, too late: a box just saved would show its old state in between.
notifyManager.setScheduler(queueMicrotask)

// `api` retries what is worth retrying. Offline, a call must fail and say so, not wait in silence.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', staleTime: 10_000, refetchOnReconnect: true },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
})
