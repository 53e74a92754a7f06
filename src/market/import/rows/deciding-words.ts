// What a header that Souk does not read may be about, in English, German, French, Spanish and Italian,
// with the commonest Dutch and Portuguese.
// Each is tried on the header's words, in small letters and without accents.

import { list } from "../../../core/text/list.ts";

/** Whole words. A `*` stands for any letters, as German joins its nouns. */
function anyOf(entries: string): RegExp {
  const patterns = list(entries).map((entry) => `\\b${entry}\\b`.replace(/^\\b\*|\*\\b$/g, ""));
  return new RegExp(patterns.join("|"));
}

export const PRICE = anyOf("*price* pricing *preis* prix precio* prezz* *prijs* preco* tarif* pvp vk");
export const SALE =
  anyOf(`sale onsale now actie* special promo* offer deal clearance *angebot* aktion* soldes solde oferta*
  offerta saldo saldi`);
export const DISCOUNT =
  anyOf(`*discount* markdown reduc* off *rabatt* nachlass reduziert remise rabais descuento*
  dto rebaja* sconto scontato`);
export const SURCHARGE = anyOf(
  "surcharge upcharge aufpreis aufschlag zuschlag supplement recargo sovrapprezzo",
);
export const PERCENT = /%|percent|pct|prozent|pourcent|porcent/;
/** Under these, 0 and 1 are no amounts. */
export const SWITCH = anyOf("on is has en in im onsale active enabled aktiv");
export const CURRENCY = anyOf("currency ccy *wahrung* *waehrung* devise moneda divisa valuta");

/** Amounts that the buyer does not pay, and text about a price. */
export const NOT_THE_PRICE =
  anyOf(`cost* compare* rrp msrp srp map retail list regular was old original previous
  strike* purchase buying paid wholesale trade supplier market estimate* insur* margin profit shipping postage
  delivery weight measure per_kg per_kilo per_litre per_liter min minimum max maximum updated changed note* id code url
  einkauf* ek uvp listen* streich* grundpreis* neupreis handler* versand* achat revient barre conseille livraison
  compra coste anterior recomendado envio acquisto listino consigliato spedizione`);

export const STOCK =
  anyOf(`*stock stocks inventory qty *quantit* qte qta on_hand onhand units remaining left *availab*
  avail qoh soh *voorraad* estoque *bestand* lager *menge anzahl stuck* *verfugbar* *verfuegbar* lieferbar* vorrat* inventaire dispo disponib*
  existencia* inventario cantidad unidades giacenz* scorte magazzino`);
/** As the whole header, these may be a count of what is left. */
export const MAYBE_STOCK = /^(?:inv|pcs|pieces|count|balance|bal|stk)$/;
export const FOR_SALE = anyOf(
  "for_sale sellable saleable salable purchasable orderable buyable en_vente in_vendita",
);
export const VISIBILITY =
  anyOf(`visib* publish* *status *sichtbar* veroffentlich* veroeffentlich* statut publie*
  zichtbaar visivel publicad* pubblicat* estatus`);
/** These may also describe the item, as a watch's `Display` does. */
export const MAYBE_VISIBILITY =
  anyOf(`active enable* live online web website public listed display* show* approved
  state sell aktiv* freigegeben anzeigen actif en_ligne affich* activ* habilitad* mostrar attiv* abilitat* mostra`);
/** A yes here is a no. */
export const UNAVAILABLE =
  anyOf(`hidden hide invisible disabled inactive unpublished unlisted unavailable archived
  offline retired embargo* withdrawn delisted removed blocked suspended *verkocht deleted draft private discontinued sold soldout reserved on_hold out_of_stock outofstock not_available not_for_sale
  *verkauft reserviert versteckt ausgeblendet inaktiv deaktiviert gesperrt vendu* epuise* rupture masque* cache inactif
  desactive vendid* agotad* reservad* ocult* inactiv* vendut* esaurit* nascost* inattiv* disattiv*`);

/** Settings, places and dates of stock, and statuses of other things. */
export const NOT_THE_STOCK =
  anyOf(`min* max* low threshold alert notify reorder safety increment* step multiple per
  pack* case box carton incoming committed total units_sold quantity_sold qty_sold sold_by sold_as sold_individually location
  bin id no nr number code url photo* image* date updated scope tax* shipping review* comment* warranty service weight
  track* manage* policy melde* verpackung* steuer* seuil emplacement umbral ubicacion soglia`);

export const VARIANTS = /^(?:variants?|variations?|offers|skus)$/;

/** As a whole cell, these need not be a status: a clasp may be hidden, and a seller private. */
export const ALSO_DESCRIBES = /^(?:hidden|private|pending|expired|ended|invisible|off|cache|masque)$/;
