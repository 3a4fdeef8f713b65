import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['ARTICLE#*', 'SLUG#*', ...COMMIT_WRITES],
  never: ['UpdateItem'],
  readsFiles: ['uploads', 'article-images'],
  writesFiles: ['article-images'],
  deletesFiles: ['article-images'],
}
