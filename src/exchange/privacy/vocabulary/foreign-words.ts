import { list } from "../../../core/text/list.ts";

// One of these settles that a sentence is not English, since the rest of it may well be a brand or a loan word.
// They are written without accents, and in the singular where the plural only adds -s, -es, -e, -n or -en.

const REQUESTS = `ich suche brauche brauchen benotige mochte mochten hatte kaufen gesucht habe haben bitte
  cherche recherche cherchons voudrais veux besoin acheter aimerais souhaite j'ai faut
  busco buscando buscamos necesito necesitamos quiero quisiera comprar tengo tienen gustaria
  cerco cercando vorrei voglio bisogno comprare acquistare procuro procurando preciso quero queria gostaria tenho
  zoek nodig kopen jeg soker behover trenger letar kopa kjope etsin tarvitsen haluan
  szukam potrzebuje chce kupic hledam potrebuji hladam keresek caut vreau ariyorum istiyorum lazim
  mencari butuh ingin kailangan naghahanap`;

/** Who a thing is for, and what it is like. */
const QUALIFIERS = `herren damen frauen madchen jungen erwachsene senioren gunstig wasserdicht zubehor ersatz elektrisch
  femme fille garcon adulte bebe etanche accessoire electrique
  mujer hombre ninos ninas anciano adulto barato barata impermeable accesorio electrico electrica repuesto
  uomo bambino bambini bambina anziani adulti neonato elettrico elettrica accessori
  mulher homem feminino feminina masculino masculina crianca idoso heren kinderen damskie meskie kadin erkek`;

const GOODS = `kleid hemd tasche rucksacke spielzeug geschenk kissen stuhl kuhlschrank fahrrad uhr
  chaussure vetement manteau pantalon jouet cadeau lampe chevet fauteuil oreiller matelas ordinateur montre lunette
  zapato zapatilla camiseta vestido chaqueta juguete regalo silla lampara almohada colchon reloj mochila funda cuchillo
  scarpe maglietta giacca giocattolo giocattoli sedia lampada cuscino materasso orologio macchina zaino
  sapato brinquedo cadeira travesseiro relogio schoenen speelgoed stoel fiets`;

/** The commonest of those that would be sensitive. */
const CARE = `windel tablette kapsel salbe tropfen pflaster verband spritze krucke brille gebiss zuckerkrank gebet
  couche contention somnifere comprime gelule pommade sirop seringue bequille deambulateur tensiometre dentier lait allaitement
  lubrifiant sexuel sexuelle erotique priere chapelet glycemie
  panal pastilla comprimido capsula pomada jarabe jeringa muleta andador tensiometro glucometro audifono sordera faja
  postparto lactancia sacaleche hemorroide lubricante sexuale erotico erotica rosario oracion dolor
  pannolone pannoloni pannolini compresse sciroppo siringa stampelle rotelle deambulatore tiralatte lubrificante preghiera dolore
  fralda remedio xarope seringa geriatrica camisinha terco
  luier rolstoel steunkousen krukken pijn graviditet graviditetstest bleier blojor raskaustesti ciazowy pieluchy tabletki
  hamilelik ilac seccade tekerlekli gamot obat`;

export const FOREIGN_WORDS: ReadonlySet<string> = new Set(
  list([REQUESTS, QUALIFIERS, GOODS, CARE].join(" ")),
);

/** The last parts of German, Dutch and Nordic compounds. */
export const COMPOUND =
  /[a-z]{3}(?:maschine|tabletten?|kapseln?|mittel|gerate?|hilfen?|schuhe?|socken|strumpfe?|teppiche?|jacken?|hosen?|taschen?|stuhle?|kissen|lampen?|schrank|spielzeug|einlagen?|salbe|tropfen|binden?|messer|pumpe|stiefel|kleider?|schoenen|kousen|middel|maskin)$|^(?:gleit|gebets|schlaf|schmerz|schwanger|blutz|kranken|pflege)[a-z]{3}/;
