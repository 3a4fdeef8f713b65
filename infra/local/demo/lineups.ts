export async function seedLineups(): Promise<void> {}
