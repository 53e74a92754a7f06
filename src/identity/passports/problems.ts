import { problemKind } from "../../core/problems/problem.ts";

export const ENROLLMENT_CLOSED = problemKind("enrollment_closed", 403, "Enrollment closed", {
  advice: "This deployment takes buyers by invitation only. Ask its operator for one.",
});

export const INVALID_PROOF = problemKind("invalid_proof", 401, "Invalid proof", {
  advice: "Sign a new proof with the Passport's key, for the URL being called.",
});
