/** A reason not to start that the person at the keyboard can mend: shown as one line, with no stack trace. */
export class StartupError extends Error {}
