export async function seedAttendance(): Promise<void> {}
