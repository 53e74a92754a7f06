import { approveApplication, declineApplication, listApplications } from "./applications/decide.ts";
import { createContactRequest } from "./attention/create-request.ts";
import { attentionOperations } from "./attention/operations.ts";
import { getCatalogCategory } from "./catalog/get-category.ts";
import { getCatalogShelf } from "./catalog/get-facet-listing.ts";
import { getCatalog } from "./catalog/get-index.ts";
import { getCategory, listCategories } from "./categories/get.ts";
import { declineContactRequest } from "./contacts/decline.ts";
import { withdrawContactRequest } from "./contacts/withdraw.ts";
import { closeConversation } from "./conversations/close.ts";
import { getConversation } from "./conversations/get.ts";
import { listConversations } from "./conversations/list.ts";
import { approveCreditRequest, declineCreditRequest, listCreditRequests } from "./credits/decide-request.ts";
import { getMyCredits } from "./credits/get-balance.ts";
import { getGrant } from "./credits/get-grant.ts";
import { getReversal } from "./credits/get-reversal.ts";
import { grantCredits } from "./credits/grant.ts";
import { listMyCreditEntries } from "./credits/list-entries.ts";
import { listGrants } from "./credits/list-grants.ts";
import { listReversals } from "./credits/list-reversals.ts";
import { createCreditRequest, getMyCreditRequest, listMyCreditRequests } from "./credits/request.ts";
import { reverseGrant } from "./credits/reverse.ts";
import { getCurrencyRates } from "./currencies/get.ts";
import { setCurrencyRates } from "./currencies/set.ts";
import { acceptProposal, declineProposal, withdrawProposal } from "./deals/answer.ts";
import { cancelDeal, confirmDeal } from "./deals/change-deal.ts";
import { createProposal } from "./deals/propose.ts";
import { getDeal, listDeals, listMySales } from "./deals/read-deals.ts";
import { getProposal, listProposals } from "./deals/read-proposals.ts";
import { getDealLimits, setDealLimits } from "./deals/set-limits.ts";
import { setCategory } from "./definitions/set.ts";
import { createFeed } from "./feeds/create.ts";
import { deleteFeed, getFeed, listFeeds, updateFeed } from "./feeds/manage.ts";
import { confirmFeedRun, listFeedRuns, runFeed } from "./feeds/run.ts";
import { investigationOperations } from "./investigations/operations.ts";
import { getMessage } from "./messages/get.ts";
import { listMessages } from "./messages/list.ts";
import { sendMessage } from "./messages/send.ts";
import { blockSender, unblockSender } from "./moderation/block.ts";
import { reportConversation, reportOffer } from "./moderation/report.ts";
import { closeReport, getReport, listReports } from "./moderation/review.ts";
import { getMyOffer } from "./offers/get-own.ts";
import { listMyOffers } from "./offers/list-own.ts";
import { listTakedowns } from "./offers/list-takedowns.ts";
import { openConversation } from "./openings/open.ts";
import { getMyOutcome } from "./outcomes/get-own.ts";
import { listOutcomes } from "./outcomes/list.ts";
import { reportOutcome } from "./outcomes/report.ts";
import { getPriceGuide } from "./price-guide/get.ts";
import { getPricingPolicy } from "./pricing/get.ts";
import { listPricingPolicies } from "./pricing/list.ts";
import { setPricing } from "./pricing/set.ts";
import { createQuote } from "./quotes/create.ts";
import { getQuote } from "./quotes/get.ts";
import { listQuotes } from "./quotes/list.ts";
import { getOffer } from "./records/get-offer.ts";
import { getContactRequest } from "./records/get-request.ts";
import { listContactRequests } from "./records/list-requests.ts";
import { searchOffers } from "./search/search.ts";
import { markOfferSold, pauseOffer, publishOffer, withdrawOffer } from "./stock/change-state.ts";
import { completeDeal } from "./stock/complete-deal.ts";
import { createOffer } from "./stock/create.ts";
import { restoreOffer } from "./stock/restore.ts";
import { takeDownOffer } from "./stock/take-down.ts";
import { updateOffer } from "./stock/update.ts";
import { upsertOffers } from "./stock/upsert.ts";
import { createWant } from "./wants/create.ts";
import { deleteWant, getWant, listWants } from "./wants/manage.ts";

export const marketOperations = [
  searchOffers,
  getOffer,
  getPriceGuide,
  listCategories,
  getCategory,
  setCategory,
  getCurrencyRates,
  setCurrencyRates,
  getCatalog,
  getCatalogCategory,
  getCatalogShelf,
  createOffer,
  upsertOffers,
  listMyOffers,
  getMyOffer,
  updateOffer,
  publishOffer,
  pauseOffer,
  markOfferSold,
  withdrawOffer,
  takeDownOffer,
  restoreOffer,
  listTakedowns,
  createFeed,
  listFeeds,
  getFeed,
  updateFeed,
  deleteFeed,
  runFeed,
  confirmFeedRun,
  listFeedRuns,
  createWant,
  listWants,
  getWant,
  deleteWant,
  createContactRequest,
  listContactRequests,
  getContactRequest,
  declineContactRequest,
  withdrawContactRequest,
  ...attentionOperations,
  createQuote,
  listQuotes,
  getQuote,
  openConversation,
  listConversations,
  getConversation,
  closeConversation,
  sendMessage,
  listMessages,
  getMessage,
  createProposal,
  listProposals,
  getProposal,
  acceptProposal,
  declineProposal,
  withdrawProposal,
  listDeals,
  getDeal,
  completeDeal,
  confirmDeal,
  cancelDeal,
  listMySales,
  setDealLimits,
  getDealLimits,
  reportOffer,
  reportConversation,
  blockSender,
  unblockSender,
  listReports,
  getReport,
  closeReport,
  reportOutcome,
  getMyOutcome,
  listOutcomes,
  ...investigationOperations,
  getMyCredits,
  listMyCreditEntries,
  createCreditRequest,
  listMyCreditRequests,
  getMyCreditRequest,
  listCreditRequests,
  approveCreditRequest,
  declineCreditRequest,
  listApplications,
  approveApplication,
  declineApplication,
  grantCredits,
  listGrants,
  getGrant,
  reverseGrant,
  listReversals,
  getReversal,
  setPricing,
  listPricingPolicies,
  getPricingPolicy,
];
