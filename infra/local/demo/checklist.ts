export async function seedChecklist(): Promise<void> {}
