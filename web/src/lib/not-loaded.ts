const NOTICE = `<main class="full-screen">
  <p role="alert">Le site n'a pas pu être chargé. Vérifiez votre connexion, puis rechargez la page.</p>
</main>`

/** In place of a blank page or a still, when a part of the app fails to download. A rendered page reads without it. */
export function sayNotLoaded(failure: unknown): void {
  const root = document.getElementById('root') as HTMLElement
  reportError(failure)
  if (document.getElementById('page') && root.hasChildNodes()) return
  document.documentElement.removeAttribute('data-moving')
  root.innerHTML = NOTICE
}
