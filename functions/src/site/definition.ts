import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  readsFiles: ['article-images'],
  forTasks: { publishesSite: true },
}

/** In the site's bucket: a deployment copies the template, from which `publishSite` makes the two that are served. */
export const PAGES = { template: 'index.html', home: 'home.html', app: 'app.html' }
