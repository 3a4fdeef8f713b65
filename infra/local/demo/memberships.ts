export async function seedMemberships(): Promise<void> {}
