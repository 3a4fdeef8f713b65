import * as z from 'zod'

/** A list as a text area holds it, one item a line. A fault is put on the field itself, and names its line. */
export function typedLines(list: z.ZodType<string[]>): z.ZodType<string[], string> {
  return z.string().transform((typed, context) => {
    const lines = typed.split('\n').filter((line) => line.trim())
    const result = list.safeParse(lines)
    if (result.success) return result.data
    for (const { path, message } of result.error.issues)
      context.addIssue({
        code: 'custom',
        message: path.length > 0 ? `Ligne ${Number(path[0]) + 1} : ${message}` : message,
      })
    return z.NEVER
  })
}
