/** An error with one of the codes in docs/api.md. */
export type CodedError = Error & { code: string };

export function codedError(code: string, message: string): CodedError {
  return Object.assign(new Error(message), { code });
}

/** Anything that was thrown, as plain data. One without a code is a fault of ours. */
export function describeError(thrown: unknown): { code: string; message: string } {
  const { code, message } = Object(thrown);
  return { code: typeof code === "string" ? code : "internal", message: String(message ?? thrown) };
}
