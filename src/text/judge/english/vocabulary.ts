/** The kinds of word that the judge must know to find an answer in a sentence. The dictionaries have no parts of speech. */

export const setOf = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

export const NEGATIONS =
  setOf(`no not non never neither nor isnt arent wasnt werent aint cant cannot couldnt dont doesnt
  didnt wont wouldnt except without wrong opposite nope nah`);

/** They bring in a second guess. */
export const HEDGES = setOf(
  'or either else otherwise unless but actually instead alternatively maybe perhaps possibly',
);

export const PREPOSITIONS = setOf(`in on at of for from with inside under over above by around across through into onto
  during after behind near along outside to`);

/** "A set of stairs" is stairs, where "a leg of a table" is no table. */
export const MEASURES = setOf(`kind sort type form species piece bit pair set bunch group lot lots load couple pile heap
  stack row pack packet box bag bottle jar can tin tube tub carton cup mug glass bowl plate pot pint spoonful slice loaf
  bar block lump cube chunk wedge stick strip sheet roll ball reel coil length string strand grain pinch drop dollop scoop
  ear head clove bulb stalk sprig blade bale bouquet patch field flock herd swarm colony pod shoal flight game round
  flash bolt clap gust puff cloud layer rasher portion serving helping dish speck sense act concept idea state month
  season planet country city colour color sport shade feeling sound`);

/** They say which sense of a word is meant, as in "Mercury (planet)" and "a bat, the animal". */
export const CATEGORIES = setOf(`animal bird fish insect bug plant flower tree fruit vegetable herb spice food drink
  game sport toy tool instrument machine appliance device vehicle shape colour color number letter word month season
  planet star element metal country state city river language god film movie book novel song band album series
  character person job object symbol sign punctuation organ dance noun verb singular plural approx approximately`);

/** "A daisy flower" is a daisy, but "an apple tree" is no apple. */
export const CLASSIFIERS = setOf(
  'flower plant game bird insect animal fruit shape symbol thing thingy itself himself herself',
);

const COLOURS = setOf('red orange yellow green blue purple pink brown black white grey gray golden');
const MATERIALS = setOf(`wood wooden metal steel iron brass copper silver gold tin plastic rubber leather paper
  cardboard glass stone brick concrete marble clay ceramic china porcelain wax wool woollen woolen cotton silk cloth
  fabric canvas straw wire crystal bamboo aluminium aluminum nylon foam bronze`);
const SETTINGS = setOf(`kitchen bathroom bedroom garden yard office school classroom house household home farm park
  playground beach sea ocean river mountain desert forest jungle street road city town church hospital hotel circus
  theatre theater cinema restaurant party birthday wedding christmas halloween holiday winter summer spring autumn
  morning evening night breakfast lunch dinner wall floor ceiling desk table door bed bedside pocket hand wrist neck
  face body car bike bicycle train railway ship boat airline computer phone tv music sports football soccer tennis
  chess bath shower sink water rain snow storm tea coffee dining travel toilet baby pet adult human male female`);
const QUALITIES = setOf(`big small large little tiny giant huge tall short long wide narrow thick thin fat round square
  flat deep shallow high low heavy old new young modern ancient antique vintage classic traditional regular normal
  ordinary common standard typical plain simple basic humble good nice lovely cute pretty great real actual whole full
  empty single hot cold warm cool wet dry fresh ripe raw sweet sour soft hard sharp blunt loud bright dark clear clean
  wild live dead lit frozen broken open fried dried spare electric electrical electronic digital analog analogue manual
  mechanical automatic portable mobile wireless solar indoor outdoor public personal professional domestic natural
  musical medical dental physical tropical local front back own secret magic lucky evil scary friendly favourite
  favorite fashioned sided shaped american english british french italian chinese japanese egyptian african indian
  scottish australian mexican european asian`);
export const MODIFIERS = [COLOURS, MATERIALS, SETTINGS, QUALITIES];

/** A toy piano is no piano. */
export const IMITATIONS = setOf('toy fake false model pretend imaginary mock teddy former ex anti half any other');

/** They look like descriptions, but name something else than their last word does. */
export const IDIOMS: ReadonlySet<string> = new Set(
  `hot dog, black hole, red panda, sea lion, sea cow, sea cucumber, sea star, sea slug, sea snake, mountain lion,
  rocking horse, flying saucer, flying fox, shooting star, falling star, dry ice, electric chair, black box, black eye,
  red herring, white elephant, big apple, big cheese, cold turkey, hot potato, sweet potato, spring chicken, rubber duck,
  rubber chicken, paper tiger, floor board, water bear, bed bug, tea towel, table tennis, snow globe, black ice,
  house fly, water bed, river bed, river bank, tin foil, french toast, french horn, paper plane, steering wheel,
  sleeping bag, sleeping policeman, washing line, driving school, hot air, hot spring, baking soda, chewing gum,
  magnifying glass, looking glass, rolling pin, drawing pin, boxing ring, stuffed animal, golden gate, computer mouse,
  computer virus, computer chip, wedding cake, christmas tree, toilet paper, glass eye, cold war, new moon`.split(
    /,\s*/,
  ),
);

/** Whole answers that only look like a choice of two. */
export const SET_PHRASES =
  /^(trick or treat|truth or dare|dead or alive|more or less|all or nothing|now or never|heads or tails|rain or shine|sooner or later|fight or flight|do or die|sink or swim|make or break|hit or miss|friend or foe|double or nothing|give or take|love it or|take it or|for better or|believe it or)|\bor (not|no|so|more|less|two)\b/i;
