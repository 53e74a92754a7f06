export const investigationProblems = {
  investigation_closed: {
    status: 409,
    title: "Investigation closed",
    advice: "A closed investigation takes no more evidence or findings. An operator can open another.",
  },
  evidence_limit_reached: {
    status: 409,
    title: "Too much evidence",
    advice: "You have made the `max_submissions` that one member may make to an investigation.",
  },
  finding_not_current: {
    status: 409,
    title: "Finding no longer stands",
    advice:
      "It was superseded or withdrawn, which is for good. Act on its replacement, or record a new finding.",
  },
} as const;
