// The articles' dialect of Markdown, read by `marked` both in the browser and on the server.

const off = (): undefined => undefined

/** With these rules off, typed HTML is text like any other, and an indented paragraph is not code. */
export const DIALECT = { breaks: true, tokenizer: { html: off, tag: off, code: off, fences: off, table: off } }

/** A line break starts a paragraph, except within a list or a quotation. */
export const spaceParagraphs = (content: string): string => content.replace(/\n(?![ \t>]|[-*+] |\d+[.)] )/g, '\n\n')

/** What stands for the address of an uploaded photo: `![caption](photo:ID)`. */
export const PHOTO_SCHEME = 'photo:'

const PHOTO = /(?<=\]\(photo:)[\w-]{1,64}/g

export const photoIdsIn = (content: string): string[] => [...new Set(content.match(PHOTO))]

export const renamePhotos = (content: string, ids: Map<string, string>): string =>
  content.replace(PHOTO, (id) => ids.get(id) ?? id)
