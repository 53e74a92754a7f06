// All that reads shoppers' words. Operations reach it through `loadUnderstanding`.

export { isBudgetInWords } from "../extraction/turn.ts";
export {
  pageOf,
  productWithoutPersonalDetails,
  screen,
  textsOf,
  withoutEmailAddresses,
} from "../privacy/screen.ts";
export { describeCategory, isInterested } from "../products/categories.ts";
export { pathOf } from "../products/kinds.ts";
export { placeRequest } from "../products/place.ts";
export { screenLanguage, understand } from "./understand.ts";
