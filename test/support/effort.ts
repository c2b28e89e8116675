const IS_THOROUGH = process.env.MAZEBOT_THOROUGH === '1';

/** How much to try: the `quick` amount in `npm test`, and the `thorough` one in `.ci/run`. */
export function effort<T>(amounts: { quick: T; thorough: T }): T {
  return IS_THOROUGH ? amounts.thorough : amounts.quick;
}
