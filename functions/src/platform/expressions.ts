export interface Bindings {
  /** `#title` stands for `title` unless named here. */
  names?: Record<string, string>
  /** Without the colon. */
  values?: Record<string, unknown>
}

interface Placeholders {
  ExpressionAttributeNames?: Record<string, string>
  ExpressionAttributeValues?: Record<string, unknown>
}

/** Binds the placeholders that the expressions use, and no other: DynamoDB refuses spare ones. */
export function placeholders(expressions: (string | undefined)[], { names, values }: Bindings): Placeholders {
  const text = expressions.join(' ')
  const bind = <Value>(pattern: RegExp, lookUp: (name: string) => Value): Record<string, Value> | undefined => {
    const used = text.match(pattern)
    return used ? Object.fromEntries(used.map((token) => [token, lookUp(token.slice(1))])) : undefined
  }
  return {
    ExpressionAttributeNames: bind(/#\w+/g, (name) => names?.[name] ?? name),
    ExpressionAttributeValues: bind(/:\w+/g, (name) => values?.[name]),
  }
}
