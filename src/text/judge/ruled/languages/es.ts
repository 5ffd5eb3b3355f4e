import type { LanguageRules } from '../rules.ts';

export const spanish = (): LanguageRules => ({
  language: 'es',
  keyboard: 'qwertyuiop asdfghjklñ zxcvbnm',
  vowels: 'aeiouáéíóúü',
  sounds: `b v|s z|ce se ze|ci si zi|ll y|ge je|gi ji|c k|qu k|qu q|hue gue we|hie ye|y i|mb nb|mp np|nv mb|x s cs
    |ñ ni ny nh gn|cc x|sc c`,
  ownLetters: 'ñ',
  misspellings: [
    [/^h(?=...)/, '-'],
    [/^(?=[aeiou]...)/, 'h'],
    [/(?<=[aeiouú])h/, '-'],
  ],
  unspeakable:
    /^[^aeiouy]+$|^(?![bcfgp][lr]|[dt]r|ch|ll|ps)[^aeiouy]{2}|[^aeiouy]{2}$|[bcfghkmpqtvw]$|q(?!u[ei])|[kw]|[fgtpb][^aeiouylrnmstcj]|[hjvqy][^aeiou]|[^aeiouy](?![bcfgp][lr]|[dt]r|ch|s)[^aeiouy]{2}|m[^aeioubpn]|[^aeiouc]h|aa|ii|uu/,
  confusables: `año ano|caña cana|peña pena|uña una|moño mono|campaña campana|sueño sueno suelo|leña lena|cuña cuna
    |doña dona|maña mana|soñar sonar|paño pan pana|papa papá|mamá mama|sábana sabana|té te|sí si|carné carne|bebé bebe
    |revólver revolver|inglés ingles|río rio ría|lástima lastima|secretaría secretaria|casa caso caza cosa|pero perro
    |caro carro|cero cerro|coro corro|pera perra|foro forro|moro morro|careta carreta|ahora ahorra hora ora|para parra
    |mira mirra|ola hola olla|vaca baca|bello vello|tubo tuvo|bota vota|botar votar|barón varón|sabia savia
    |bienes vienes|cocer coser|cima sima|cien sien|ciervo siervo|taza tasa|maza masa|abrazar abrasar|pozo poso
    |zumo sumo|zueco sueco|cierra sierra|rosa roza|losa loza|risa riza|vez ves|paz pas|pollo poyo polo|callo cayo
    |valla vaya baya|rallo rayo|malla maya mala|halla haya aya|arrollo arroyo|honda onda|hasta asta|hecho echo
    |huso uso|hojear ojear|hierba hierva|hierro yerro|llama lama|llave lave ave|vela velo vena bella
    |sombra sobra siembra|hombre hombro hambre|puerta puerto|libro libra libre|espejo espeso|cuchara cuchilla
    |cuchillo cuchilla|manzana manzano|naranja naranjo|mesa mes|dos do|sal sala salón|sol solo|mar marea|col cola
    |pez peso|gato gasto|pato plato plata|planta plata|cuerpo cuervo cuero cuerno|cuadro cuatro cuarto|carta cara
    |cuento cuenta|viento vientre|nube nueve nieve|huevo hueco hueso nuevo|fuego juego|tiempo templo|camino camión
    |cama camilla|bomba bombilla|mano manilla|pala palito|barco banco blanco|puente fuente|araña arena|lengua legua
    |cabello caballo cebolla|aguja agua águila|oveja abeja oreja|torre toro|barro bar barra|alma lama|calvo clavo
    |cerdo credo|plazo plaza|presa persa|trapo tarro|faro farol|pasa paz|coma cama|llama yema|dado dedo|mango manga
    |bota botín|gallo galo gayo|casco casquillo|loro lloro|cola colla|gato gatillo`,
  nearMisses: `aguacate aguante ajedrez albor amén ancha arbitrio asar ascenso asesor aspirador barrera batería
    bicicleta bolillo bolsillo bombeo bostezo botella brecha bruja burbuja cabra cactus caleta calle camada canguro
    caracol cebar cebra cesta charco chasco chicle chile cielo cine cintura cinturón colado colador coleta columpio
    comenta comete corneta costillas cámara despertar dicha diente domingo dominio ducha elegante elipse estatura
    estatus febrero felino fiesta gafas gama globo goma gravedad guitarra halado helado hielo hipo hormiga jirafa lancha
    lavador lobo lotería lucha lunes lupa maleza malta materia mañana mezquita mochila molina molino mortero mosca
    mosquete mueca muleta muñeca nevada niebla nieva obrero once pasaporte pelado perca percha pirata pizarra pizca
    piñata plancha platino plátano porteo portero potrero quince rallado rayador recado recreo ronquido saco saldado
    seis semáforo serpiente siesta siete silla sirviente solado soldado teclado tejado temor termo tierra tilde tiniebla
    tinte tostada trono trueno turno veinte ventaja vente volador volcán zapato árbitro árbol`,
  derivations: [
    [/(?<=[ai]d)or$/, 'o os a as'],
    [/(?<=[ai]d)ora$/, 'a o'],
  ],
  plurals: [
    [/(?<=[aeiouáéó])$/, 's'],
    [/(?<=[^aeiouz]|[íú])$/, 'es'],
    [/z$/, 'ces'],
  ],
  inflections: [
    [/(?<=..[^cgz])([oa])$/, 'it$1 it$1s'],
    [/c([oa])$/, 'quit$1'],
    [/g([oa])$/, 'guit$1'],
    [/z([oa])$/, 'cit$1'],
    [/(?<=..[enr])$/, 'cito cita'],
    [/(?<=...[lj])$/, 'ito'],
  ],
  articles: 'el la los las lo un una unos unas mi mis tu tus su sus nuestro nuestra este esta ese esa',
  links: 'de del al a',
  chatter: `yo me creo pienso digo diría supongo imagino apuesto parece suena a que q se trata de del debe tiene puede
    podría va ser eso esto respuesta solución palabra letra número quizá quizás tal vez igual mejor capaz seguro
    seguramente probablemente posiblemente claro obvio obviamente definitivamente evidentemente supuesto por pues bueno
    vale ya sé ah ay eh em oh uy ver fácil muy solo simplemente pero sino entonces para voy con estoy casi así como algo
    verdad cierto favor tengo llama propio propia final está hombre acaso estás hablas hablando refieres juego quedo
    decir dije respondo opino sospecho jugaría vaya anda venga mira oye uf obvia correcta también lógicamente fijo
    segura posible probable entendido animal`,
  asides: `no estoy seguro, no estoy segura, no lo sé, ni idea, o algo así, o algo, o sea, o no, sin duda, sin dudas,
    si no me equivoco, no será, no sé si, no sé, no sé pero`,
  tags: 'no',
  copulas: `es son será serán sería serían era sea eres soy`,
  yes: 'sí',
  negations: 'no ni nunca jamás tampoco ningún ninguna sin excepto menos',
  hedges: 'o u',
  and: 'y',
  reasons: 'porque pq xq que cuando donde pues tiene tienen se siempre',
  prepositions: 'de del en con para por sobre al',
  measures: 'tipo especie par trozo pedazo vaso taza poco mes color planeta',
  adjectives:
    /^(gran|grandes?|azul(es)?|verdes?|gris(es)?|calientes?|normal(es)?|simples?|comun|(pequen|viej|nuev|larg|cort|redond|roj|blanc|negr|amarill|fri|vaci|llen|fresc|buen|bonit|electric|human|.{3,}(ad|id|os|ic))[oa]s?)$/,
  adjectivesFollow: true,
  cardinals: `0 cero 1 uno un una 2 dos 3 tres 4 cuatro 5 cinco 6 seis 7 siete 8 ocho 9 nueve 10 diez dieci 11 once 12
    doce 13 trece 14 catorce 15 quince 20 veinte veinti 30 treinta 40 cuarenta 50 cincuenta 60 sesenta 70 setenta 80
    ochenta 90 noventa 100 cien ciento cientos cientas 500 quinientos quinientas 700 setecientos 900 novecientos 1e3 mil
    1e6 millón millones`,
  ordinals: '1 primer 2 segund 3 tercer 4 cuart 5 quint 6 sext 7 séptim 8 octav 9 noven 10 décim 20 vigésim',
  ordinalEndings: 'o a -',
  ordinalMarks: 'o ro do to er ra da',
  minus: 'menos',
  point: 'coma punto',
});
