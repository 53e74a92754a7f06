/** Words that shape a request, by the part they play. Apostrophes are left out. */
export const GRAMMAR = {
  ask: `want wants wanted wanna need needs needed need_of require buy buying purchase purchasing order ordering
    reorder get getting get_me find finding locate shop_for shopping_for shop look_for looking_for looking looking_at
    lookin_for search search_for searching searching_for seeking seek hunting_for would_like id_like would_love id_love
    like_to_have like_to_see like_to_try want_to_try recommend recommended recommendation_for recommendations_for
    recommendations_on suggest suggestions_for suggestion_for sell sells selling show show_me give_me send_me
    bring_me interested_in market_for do_you_have do_you_carry do_you_stock have_you_got got_any is_there are_there
    how_about what_about tell_me_about compare choose choosing pick pick_up pick_out select could_use im_after am_after
    switch_to deals_on price_of prices_for how_much_is how_much_are can_i_have may_i_have can_i_see browse
    check_out see_some hunt_for upgrade_my upgrading_my replace_my replacing_my`,
  negation: `no not without never nothing avoid except excluding exclude dont do_not doesnt does_not isnt arent
    shouldnt wont hate dislike anything_but other_than rather_than instead_of free_of free_from neither forget`,
  preference: `ideally preferably prefer prefers preference hopefully maybe perhaps possibly rather bonus_if
    nice_to_have leaning_towards`,
  afterthought: `preferred if_possible would_be_nice would_be_good would_be_great would_be_ideal would_be_better
    is_a_plus is_a_bonus is_better is_best optional`,
  article: "a an some any the another",
  owner: "my our his her their your compatible_with works_with work_with fits",
  join: "and or nor & + , / plus",
  end: ". ! ? ; : but however though although because since so while whereas",
  with: "with w featuring including includes include containing contains contain that_has which_has that_have must_have should_have to_have",
  for: "for",
  of: "of",
  to: "to",
  from: "from at on by via through",
  stop: `i im ive id ill me we us you youre youd he she it its they them theyre this that thats these those there theres
    here who whom whose what whats which where wheres when why how hows am is are was were be been being do does did
    have has had having would could should shall will may might must can_you can_i can_we can_be can_u that_can which_can
    i_can you_can it_can cant cannot in into onto inside outside near under over above below between about around
    than as like if then also too only just actually instead still again now today tomorrow tonight soon later yet
    already currently please pls plz kindly thanks thank thx hi hello hey hiya bye goodbye good_morning good_afternoon
    good_evening good_night ok okay yes yeah yep nope sure not_sure no_thanks no_problem no_idea dont_know do_not_know
    dont_mind dont_care doesnt_matter not_only why_not sorry cheers oh well hmm wow lol help see know think thinking
    hope try trying go going gonna make makes made made_of made_from made_with use uses used_for used_to using comes come
    came goes works keep keeps give gives take takes put let lets tell say said love loves likes feel feels seems
    looks provide provides helps bought got suitable compatible designed available called named name all both each
    every either such other others same similar something anything everything someone anyone etc per during after
    before until within up_to myself`,
  filler: `good great best better nice nicer decent fine perfect excellent awesome amazing cool cute pretty beautiful
    lovely cheap cheaper cheapest affordable inexpensive expensive pricey reasonable reasonably priced budget value
    high_quality good_quality quality top_rated highly_rated popular reliable really very quite fairly super extra more
    most less much many few bit little lot new brand_new latest newest different specific particular certain normal
    color colour colored coloured colors colours sized sizes style styled flavor flavour flavored flavoured flavors
    flavours scent brand brands branded one ones two three four five six seven eight nine ten twelve first second third
    last next right size x certified`,
  /** What a product comes in: in "a pair of jeans" the product is the second noun. */
  container: `pair pairs pack packs package packet packets set box boxes bag bags bottle bottles can cans jar jars tube
    case carton piece pieces roll rolls bundle bunch couple dozen kind kinds type types sort variety selection
    assortment tub tin pouch bar bars container pound pounds ounce ounces gallon lots version model`,
  /** Nouns that name nothing a store sells. */
  abstract: `thing things stuff item items product products goods option options choice idea ideas advice information info
    recommendation recommendations suggestion suggestions answer answers question questions price prices cost money
    detail details link links review reviews picture photo image images example examples list way time day days week
    minute moment break job work friend friends people person human agent refund support assistance joke story poem
    essay weather news recipe recipes directions explanation summary translation meaning difference reason problem
    life performance feature features decision result results stock shopping store stores attention hug nap rest home`,
};
