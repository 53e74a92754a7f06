import { z } from "zod";
import { id, instant } from "../../core/fields.ts";

export const PASSPORTS_PATH = "/api/v1/passports";

export const passportId = id("passport", "The Passport's id");

export const passportSchema = z.object({ id: passportId, created_at: instant });

export const EXAMPLE_PROOF = "eyJhbGciOiJFZDI1NTE5IiwidHlwIjoicGFzc3BvcnQtcHJvb2Yrand0In0.PAYLOAD.SIGNATURE";
