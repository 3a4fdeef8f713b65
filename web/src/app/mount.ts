// Half of the app's script, so it is a file of its own: all else gets ready while it downloads.
export { createRoot, hydrateRoot } from 'react-dom/client'
