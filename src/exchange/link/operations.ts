import { openHandoffLink } from "./open.ts";
import { getTag } from "./tag.ts";

export const linkOperations = [openHandoffLink, getTag];
