export async function seedAnnouncements(): Promise<void> {}
