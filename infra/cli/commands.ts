import { commands as bank } from './bank'
import type { Command } from './command'
import { commands as members } from './members'

export const commands: Command[] = [...members, ...bank]
