/** Model-written answers to the bundled riddles. The judge was developed on these, so they don't measure it. */
import { describe, expect, it } from 'vitest';
import { bundledRiddles } from '../../src/packs/bundled.ts';
import { isCorrectAnswer } from '../../src/text/judge/judge.ts';
import { lookalikesOf } from '../../src/text/judge/lookalikes.ts';

/** Each line has a riddle's answer, right guesses and wrong guesses. */
const ANSWERS = `
piano = an upright piano|piano - it has hammers inside|that's got to be a piano = piano stool|a piano tuner|keyboard|organ|piano keys
shadow = my own shadow|a person's shadow|your shadow on the ground|shadow, duh = shade|reflection|eye shadow|shadow puppet
candle = a burning candle|a melting candle|candle because the wax drips|a candle, it melts = candle wax|lamp|candle holder|roman numeral
towel = a fluffy bath towel|the towel you dry yourself with|towel on the rail = towel rail|sponge|trowel
map = a map of the world|an old treasure map|some sort of map = globe|mop|map maker
clock = a ticking clock|the clock on the wall|a grandfather clock|a clock, not a watch = watch|cloak|clock tower|not a clock, a watch
egg = a hen's egg|an ordinary egg|fried egg = eggplant|egg cup|nut|egg timer
sponge = a kitchen sponge|a wet sponge|cleaning sponge = sponge cake|bucket|cloth
footsteps = footprints in the sand|our footsteps|steps (footprints) = feet|shoes|footpath
hole = a deep hole|a hole in the dirt = black hole|whole|mole
bottle = a message in a bottle|an empty wine bottle|a bottle with a cap = bottle cap|jar|battle
coin = a tossed coin|a gold coin = whistle|corn|coin purse
stairs = a set of stairs|the stairs in your house|a wooden staircase = ladder|stars|escalator
corn = an ear of corn|corn plants|a field of maize = wheat|acorn|unicorn
bat = a bat (the animal)|bat, like in cricket|bats = owl|cat|batman|bat cave
horse = a horse with horseshoes|a shod horse = sea horse|rocking horse|horseshoe|house
dog = a pet dog|my dog|a dog wagging its tail = hot dog|a big hot dog|dog collar|cat
cheese = a block of cheese|say cheese|swiss cheese with holes = cheesecake|cheese grater|chess
ice cube = a cube of ice|ice cubes in a drink = ice cream|iceberg|cube
chair = a wooden chair|a dining chair|an office chair = table|wheelchair|rocking chair|hair
key = a front door key|the key to your house|my house keys = keyboard|lock|monkey|keyhole
belt = a leather belt|a belt for your trousers = seat belt|belt buckle|bell
dice = a six-sided die|a pair of dice|a die (dice) = dominoes|ice|cards
lift = an elevator/lift|lift or elevator|elevator (lift) = lift or escalator|escalator|lift shaft
nine = 9 sheep|there are 9 left|nine, all but nine ran away|he has 9 left|9 remain = 8|17|eight sheep|9 or 8|nineteen
twelve = 12, all of them|all 12 of them|all of them have 28 days|every month does = one|February|1, February|11
five minutes = 5 min|still 5 minutes|it takes 5 minutes|five minutes, same as before = 100 minutes|five hours|500
one hour = 60 minutes|an hour|it takes an hour|1hr = 90 minutes|an hour and a half|one day|1.5 hours
second = 2nd|you're in second place|I'm second now|2nd place = first|1st place|second to last
Mia = her name is Mia|the fourth child is Mia|mia herself = July|Mia's mother|March
neither = neither, they both weigh the same|they're the same|same, both are a kilo|trick question, they weigh the same = the bricks|feathers|not the same
he is bald = cause he's bald|the man is bald|because he has no hair|he's bald lol|he is completely bald = he is not bald|he ran|he wore a wig
white = white, it's a polar bear|the bear is white|white (polar bear)|white because you're at the north pole = brown|black and white|black white|black or white
E = the letter e|letter "E"|it's an E|capital E = the letter t|a or e|e f g
his son = it's his own son|the man's son|the photo is of his son = himself|his father|his son's friend
Monopoly = she's playing monopoly|monopoly (the board game)|a game of monopoly = poker|roulette
printer = an office printer|a computer printer|my inkjet printer = printer ink|scanner|painter
referee = a football referee|the ref|soccer ref = coach|goalkeeper|referee's whistle
bear = a hibernating bear|a grizzly = teddy bear|polar bear|beer|squirrel
rose = a red rose|roses with thorns|a dozen roses = tulip|rosemary|nose
balance = your balance|sense of balance = money|balance beam
tyre = a car tire|tires = wheel|tyre swing|tired
crane = a crane (bird)|crane, the bird|a construction crane = stork|crate
seal = a seal (the animal)|a harbour seal = walrus|sealant|steal
fork = a fork, as in the road|a table fork = spoon|forklift|pitchfork
hair = the hair on your head|human hair = hare|chair|hair dryer
ticket = a parking ticket|theatre tickets = fine|ticket booth
statue = a bronze statue|a statue of a hero|statue in the park = status|fountain
orange = an orange (fruit)|orange, the fruit and the colour = orange juice|lemon|red orange
tail = a dog's tail|his tail = tale|lead|ponytail
bark = the bark of a tree = park|woof|trunk
magician = a magician doing tricks|a stage magician = musician|pickpocket
school = a school|high school|a primary school = college|school bus
frame = a picture frame = picture|fame
`;

const RIGHT = `I think it's a @|maybe a @?|the answer is @|is it a @|Is it @??|hmm... @?|@ I guess|it's gotta be a @|oh that's easy, a @
  |my guess is a @|I'm going with @|I'd have to say @|not sure, but maybe a @|idk, @?|could it be the @?|sounds like a @ to me
  |@, final answer|pretty sure it's a @ lol|you're a @!|ooh I know this one! @|what is a @?|a @, right?|a @ right?|some kind of @
  |a @ or something|I believe the answer would be a @|umm a @ maybe|Answer: @|@ :)|I reckon it's probably a @|that would be a @
  |no idea... @?|it has to be a @, surely|wait, is it a @|a @, isn't it?|I'm fairly sure that's a @|I want to say @|**@**
  |a @. Final answer.|you must be a @|my answer's @|that's a @, I'm sure of it|I'll take a guess and say @|got it, a @`;
const WRONG = `not a @|it isn't a @|I don't think it's a @|anything but a @|definitely not @|@ or a walnut|a walnut or a @|walnut, @
  |@, walnut|walnut @ anvil|@ and walnut|@/walnut|@? no, a walnut|maybe a @, maybe a walnut|it's a @, it's a walnut|no @
  |I thought @ but it's a walnut|the opposite of a @|@ is wrong|@ (walnut)|a walnut, not a @|a @ salesman|neither @ nor walnut
  |a walnut on a @|it could be a @, it could be a walnut|@ as well as walnut|@? nope|a walnut because it's like a @|@... not`;

const bank = bundledRiddles();

function judgeOf(answer: string) {
  const entry =
    bank.find(({ answers }) => answers[0] === answer) ?? bank.find(({ answers }) => answers.includes(answer));
  if (!entry) throw new Error(`No riddle has the answer ${answer}`);
  const others = lookalikesOf(entry, bank);
  return (guess: string) => isCorrectAnswer(guess, entry.answers, others);
}

describe('answers to a riddle', () => {
  const rows = ANSWERS.trim()
    .split('\n')
    .map((line) => line.split(' = '));
  it.each(rows)('%s', (answer, right, wrong) => {
    const isRight = judgeOf(answer);
    const refused = right.split('|').filter((guess) => !isRight(guess));
    expect({ refused, accepted: wrong.split('|').filter(isRight) }).toEqual({ refused: [], accepted: [] });
  });
});

describe('a sentence around any answer', () => {
  const sample = bank.filter((_, index) => index % 23 === 0).map(({ answers: [answer = ''] }) => answer);
  const judges = sample.map((answer) => ({ answer, isRight: judgeOf(answer) }));
  const judged = (frames: string, verdict: boolean) =>
    frames.split(/\s*\|/).flatMap((frame) => {
      const found = judges.find(({ answer, isRight }) => isRight(frame.replace('@', answer)) === verdict);
      return found ? [frame.replace('@', found.answer)] : [];
    });

  it('is right if it only offers the answer', () => expect(judged(RIGHT, false)).toEqual([]));
  it('is wrong if it denies it or offers another', () => expect(judged(WRONG, true)).toEqual([]));
});
