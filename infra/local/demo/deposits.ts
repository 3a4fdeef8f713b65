export async function seedDeposits(): Promise<void> {}
