/** The messages of the log lines that alarms count. */
export const SIGNALS = { swept: 'Outbox swept', backedUp: 'Backup written' }
