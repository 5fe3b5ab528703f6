/** A mistake in what a person supplied. Its message says what to do, and is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}
