/** Wirebench's reason for not doing what was asked. Its message is for the person; it is never a crash. */
export class Refusal extends Error {}
