import { buildWeb } from '../../infra/build/web'

/** Builds once, before the workers each look for the result. */
export default async function build() {
  await buildWeb()
}
