export const SENSITIVE_CLASSES = [
  "health",
  "sexual_wellness",
  "sexual_orientation",
  "religion",
  "politics",
  "ethnicity",
  "union",
  "immigration",
  "criminal_history",
] as const;

export type SensitiveClass = (typeof SENSITIVE_CLASSES)[number];
