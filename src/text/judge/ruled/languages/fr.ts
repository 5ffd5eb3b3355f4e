import type { LanguageRules } from '../rules.ts';

export const french = (): LanguageRules => ({
  language: 'fr',
  keyboard: 'azertyuiop qsdfghjklm wxcvbn',
  vowels: 'aeiouyàâéèêëîïôùû',
  sounds: `o au eau|an en|am em|an am|en em|on om|in ain ein|in im|f ph|c k qu|qu q|ss ç|ce se sse|ci si ssi|s z|ge je|gi ji|i y|ai è ei ê|é er ez
    |t th|r rh|tion sion ssion|ill y|ill il|eil eille|ail aille|euil ueil|oeu eu|oi oua|gn ni|sc s|x ks|oir oire|ch sh`,
  misspellings: [
    [/^h(?=...)/, '-'],
    [/^(?=[aeiou]...)/, 'h'],
    [/(?<=[aeiouú])h/, '-'],
    [/(?<=....)[tdpsx]$/, '-'],
    [/(?<=..)([nmlrtp])\1e$/, '$1e'],
  ],
  unspeakable:
    /^[^aeiouy]+$|^(?![bcfgp][lr]|[dtv]r|[cpt]h|s[cptq]|p[ns]|rh)[^aeiouy]{2}|[^aeiouy][lrmnhbvj](?<!ch)$|[jvwq]$|q(?!u)|[kw]|[hjv][^aeiouyr]|[fgtdb][^aeiouylrnmshtfbj]|[^aeiouycpts]h|[^aeiouyrnmlsxc][^aeiouyslrh][^aeiouy]|aa|ii|uu/,
  confusables: `tâche tache|pêche péché|pâte patte pâté|mûr mur mûre|sûr sur|côte côté cote cotte|jeûne jeune
    |mâle mal malle|mât mat|forêt foret|maïs mais|marché marche|dé de des|où ou|pré près prêt|âne âme|île il
    |rosé rose rosée|carré carre|salé sale salle|poisson poison boisson|dessert désert|coussin cousin|basse base
    |casse case|ver verre vers vert|mer mère maire|père pair paire|pain pin|sel selle|seau sot saut sceau
    |cou coup coût|foi foie fois|voie voix|cour cours court|conte comte compte|chant champ|encre ancre|tante tente
    |amande amende|dent dans|vent van|sang cent|temps taon|faim fin|vin vingt vain|eau haut os|pot peau|mot maux
    |port porc pore porte|poids pois|balai ballet|cane canne|date datte|balade ballade|bal balle|col colle|sol sole
    |vile ville|fil file fille fils|chaîne chêne|reine renne rêne|cygne signe|autel hôtel|hauteur auteur|pose pause
    |tour tourte|ombre nombre ambre|bougie bouge|miroir mouroir|nuage nage|table sable|livre lièvre lèvre
    |montre monstre|carte carpe|lune lame|chaise chasse|cheval cheveu|route roue|pomme paume|poule poulpe|feu fer
    |lit lie|ange lange|air aire ère|plante planète|plage page|glace lace|cloche coche|trou tour|orage orange
    |chat chas chatte|loup loupe|bois boa|mois moi|souris sourit|riz ris|lac laque|coq coque|cœur chœur|raisin raison
    |château chapeau chameau|bouton boulon|four fourmi|lampe rampe|poire poivre|crâne carne|singe signe|lion loin
    |chien chine|coude code|soie soi|pêche péché pécher|toit toi|dé dès|vent vend|noix noie|puits puis|craie crée
    |mine mime|rêve rêvé|marée marre mare|gland glande|phare fard|lacet lasser|six scie`,
  nearMisses: `abeille acteur alpin ampoule araignée arbitre arbre arroser avocat bacon bague balance balcon balise
    banne baquette bateau bibliothèque blague blason boule braguette branche brochette brouillard brouillon bulle
    bâtiment bâton cadeau cadet café cagnotte calotte carafe cartable casier castor ceindre ceinture centre cerise
    champion chausse cintre cinéma citrouille claque clé cochonnet coiffer coiffure compris crabe crise croisant
    croisement croisé crème crête cédille dentier doute facture flaque flasque frire fruit fuite galet galère garçon
    gazette girafe glaçon gomme grand grenouille hameau hochet huile hérisson kangourou lapin latin loche loquet louche
    maquerelle marelle mile mouche moulin moustache mouton nacre neige niche ogre oreille orge oseille ours paillasse
    papillote paquet parquet pas passion pavillon peinture pieu pieuvre piscine plaque pluie plume preuve radeau revers
    réveil sabler sablier saler salon sapin satin savant soleil sommeil soucis sourcil tablier tape taupe teinture thé
    tonnelle tracteur trame tunnel valise valse violent violet virgule volant volcan volé vélo échappe écharde éclaire
    éclat écueil élégant éponge épouvante été`,
  plurals: [
    [/(?<=[^sxz])$/, 's'],
    [/(?<=[aeo]u)$/, 'x'],
    [/ai?l$/, 'aux'],
    [/^(œ|oe)il$/, 'yeux'],
    [/^ciel$/, 'cieux'],
  ],
  // An article whose apostrophe was left out.
  inflections: [[/^(?=[aeéèiouhœ]..)/, 'l']],
  elisions: /(?<!\p{L})([cdjlmnst]|qu)'/gu,
  articles: 'le la les l un une des du mon ma mes ton ta tes son sa ses notre votre ce cet cette',
  links: 'de d à au aux en',
  chatter: `je j moi c ça cela il elle on me m pense crois dirais dis suppose imagine parie tente propose sais ai trouvé
    que qu s agit de d doit devrait peut pourrait être réponse solution mot lettre chiffre nombre sûrement probablement
    certainement évidemment forcément clairement bien sûr euh heu bah ben bon alors ah oh hein facile trop simplement
    tout juste mais donc plutôt à avis pour selon genre comme quoi voilà mdr ptdr propre suis vais dire ressemble semble
    dirait y a hasard au allez enfin tu t te pencherais penche opte opterais mise pardi parles parle veux répondrais
    réponds vote sens bof tiens ok sûre évident clair logique assurément franchement vraiment carrément presque possible
    probable animal`,
  asides: `n'est-ce pas, je ne sais pas, je sais pas, j'sais pas, chais pas, je ne suis pas sûr, je suis pas sûr,
    pas sûr, pas sûre, aucune idée, sans doute, sans aucun doute, ou quoi, ou pas, ou un truc comme ça,
    ou quelque chose comme ça, ce ne serait pas, ce serait pas, ça serait pas, pourquoi pas, sans hésiter,
    sans hésitation`,
  tags: 'non',
  copulas: `est sont serait seraient était cest sera es`,
  yes: 'oui ouais',
  negations: 'ne n pas non ni jamais aucun aucune sans sauf',
  hedges: 'ou soit sinon',
  and: 'et',
  reasons: 'parce car puisque qui que qu quand dont elle il elles ils on',
  prepositions: 'de d du des à au aux en dans sur avec pour sous',
  measures: 'sorte espèce type paire morceau bout verre tasse mois couleur planète',
  adjectives:
    /^(gros(se)?|vieux|vieil(le)?|beau|belle|bon(ne)?|blanc(he)?|long(ue)?|rouge|jaune|vide|simple|(grand|petit|joli|rond|noir|bleu|vert|gris|chaud|froid|plein|normal|humain|mural|allum|mouill|ouvert|ferm|.{4,}ant)e{0,2}|.{4,}(ique|eux|euse))s?$/,
  adjectivesFollow: true,
  cardinals: `0 zéro 1 un une 2 deux 3 trois 4 quatre 5 cinq 6 six 7 sept 8 huit 9 neuf 10 dix 11 onze 12 douze 13
    treize 14 quatorze 15 quinze 16 seize 20 vingt vingts 30 trente 40 quarante 50 cinquante 60 soixante 70 septante 80
    huitante 90 nonante 100 cent cents 1e3 mille 1e6 million millions 1e9 milliard milliards`,
  ordinals: `1 premier unièm 2 deuxièm second 3 troisièm 4 quatrièm 5 cinquièm 6 sixièm 7 septièm 8 huitièm 9 neuvièm 10
    dixièm 11 onzièm 12 douzièm 13 treizièm 14 quatorzièm 15 quinzièm 16 seizièm 20 vingtièm`,
  ordinalEndings: 'e -',
  ordinalMarks: 'e er re ère ème ième nd nde',
  minus: 'moins',
  point: 'virgule',
});
