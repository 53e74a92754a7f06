import { getProduct } from "./get-product.ts";
import { lookupCatalog } from "./lookup.ts";
import { getUcpProfile } from "./profile.ts";
import { searchCatalog } from "./search.ts";

export const catalogOperations = [searchCatalog, lookupCatalog, getProduct];

export const ucpOperations = [getUcpProfile, ...catalogOperations];
