import { App } from 'aws-cdk-lib'
import { buildFunctions } from '../build/functions'
import { buildWeb } from '../build/web'
import { ConfigError, readConfig } from './config'
import { VolantStack } from './stack'

try {
  const app = new App()
  const config = readConfig((name) => app.node.tryGetContext(name))
  const [web, functions] = await Promise.all([buildWeb(), buildFunctions()])
  new VolantStack(app, config, { web, functions })
} catch (error) {
  if (!(error instanceof ConfigError)) throw error
  console.error(error.message)
  process.exit(1)
}
