import { join, resolve } from 'node:path'

export const ROOT = resolve(import.meta.dirname, '../..')
export const BUILD = join(ROOT, '.build')

export const handlerPath = (name: string): string => join(ROOT, 'functions/src', name, 'handler.ts')

/** Where `npm test` records what each function does, in one folder per runner. */
export const CALLS = join(BUILD, 'calls')
