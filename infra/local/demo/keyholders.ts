export async function seedKeyholders(): Promise<void> {}
