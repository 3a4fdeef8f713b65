export async function seedAssembly(): Promise<void> {}
