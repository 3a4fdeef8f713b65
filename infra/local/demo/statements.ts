export async function seedStatements(): Promise<void> {}
