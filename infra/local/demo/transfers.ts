export async function seedTransfers(): Promise<void> {}
