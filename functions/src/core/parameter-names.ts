/** The secrets that an operator may put in Parameter Store, under `/<stack name>/`. */
export const PARAMETERS = ['ffbad-token'] as const
