/** Safe as text, and within either kind of quotes. XML reads it alike. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
