import { isEnglishWord } from "../../products/english.ts";

const setOf = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** WHO stems for generic drug names, then the endings of medical terms. */
const ENDINGS = setOf(`
afil azepam azolam azepine apine azosin barbital begron azole caine cillin coxib cycline dipine dronate dronic fenac
fibrate oxacin formin gatran gliflozin gliptin glitazone glinide glutide patide grel imab umab omab inib parib parin
peridone peridol pramine pril profen sartan semide setron statin steride terol thiazide tidine tadine triptan triptyline
tropium trexate avir ovir ivir evir uvir vudine xaban xicam mycin micin kacin penem fungin olol alol oxetine faxine asone
olone sonide cinonide codone morphone orphine fentanil oprost gestrel sterone lukast limus platin rubicin taxel tecan
citabine arabine uracil mustine fosfamide domide lutamide zolamide racetam fetamine phetamine stigmine giline capone
tirizine perazine omazine tropin relin pressin ciclib zomib entan vaptan gepant orexant ercept tacept poetin grastim
curium curonium phylline astine iramine zoline onidine facine azodone opram afine sidone ergoline choline cobalamin
calciferol calcitol thiazine quine
itis osis iasis emia ectomy ostomy otomy oplasty opathy algia plegia rrhea rrhoea cinoma`);

const BEGINNINGS =
  /^(?:cef[adeioptu]|cephal[eo]|sulfa[cdms]|pred(?:n|f)|gado[bdpt]|erythro|nitrof|hydroxyc|estra[dm])\p{L}{3}/u;

const LOOKALIKES = setOf(`
symbiosis metamorphosis apotheosis osmosis academia bohemia nostalgia dichotomy provolone porcelaine americaine
mexicaine africaine marocaine dominicaine jamaicaine republicaine cholesterol phytosterol damasquine mesquine arlequine`);

const CHEMICALS = setOf(`
chloride sodium nitrate nitrite sulfate phosphate bicarbonate citrate acetate peroxide iodine glycerin menthol camphor
belladonna digitalis adrenaline cortisone barium saline dextrose ether chloroform phenol sulfa`);

const LONGEST_ENDING = 10;
const SHORTEST_ENDING = 4;
/** So that "April" is not taken for an ACE inhibitor. */
const LETTERS_BEFORE_ENDING = 3;

/** Whether a word is built like the name of a drug or a condition. */
export function hasMedicalStem(word: string): boolean {
  if (LOOKALIKES.has(word)) return false;
  const first = Math.max(LETTERS_BEFORE_ENDING, word.length - LONGEST_ENDING);
  for (let at = first; at <= word.length - SHORTEST_ENDING; at++) {
    if (ENDINGS.has(word.slice(at))) return true;
  }
  return BEGINNINGS.test(word);
}

/** Too common in brands to count alone. */
export function soundsChemical(word: string): boolean {
  if (CHEMICALS.has(word)) return true;
  return (
    /^[a-z]{3,}(?:ines?|in|ol|ole|one|ide|ate|ium|ex|ax|ix|ox|il|yl|am|ene|ose|ase)$/.test(word) &&
    !isEnglishWord(word)
  );
}
