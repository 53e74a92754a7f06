// All that reads shoppers' words. Operations reach it through `loadUnderstanding`.

export { describeCategory, isInterested } from "./campaigns/categories.ts";
export { isBudgetInWords } from "./extraction/turn.ts";
export {
  pageOf,
  productWithoutPersonalDetails,
  screen,
  textsOf,
  withoutEmailAddresses,
} from "./privacy/screen.ts";
export { screenLanguage, understand } from "./privacy/understand.ts";
export { pathOf } from "./products/kinds.ts";
export { placeRequest } from "./products/place.ts";
